// Giving input to the controls of the last frame.
#include <algorithm>
#include <utility>

#include "ui/navigation.hpp"
#include "ui/ui.hpp"

namespace parlor::ui {

using Kind = Input::Kind;

bool is_key(const Input& input, std::string_view name, bool control) {
  return input.kind == Kind::key && input.text == name && input.modifiers.control == control &&
         !input.modifiers.alt;
}

bool Ui::handle(const Input& input) {
  switch (input.kind) {
    case Kind::pointer_move:
    case Kind::pointer_down:
    case Kind::pointer_up:
    case Kind::pointer_leave: return handle_pointer(input);
    case Kind::wheel: return handle_wheel(input);
    case Kind::key:
    case Kind::text:
    case Kind::composition: return handle_key(input);
    default: return false;
  }
}

bool Ui::handle_pointer(const Input& input) {
  const bool button = input.kind == Kind::pointer_down || input.kind == Kind::pointer_up;
  if (input.kind == Kind::pointer_down && input.button == media::MouseButton::back && dismiss_) {
    dismiss_();
    return true;
  }
  if (button && input.button != media::MouseButton::left) return false;
  pointer_ = input.kind == Kind::pointer_leave ? std::nullopt : std::optional(input.position);
  const Placed* hover = under_pointer();
  hovered_ = hover != nullptr ? hover->id : "";
  if (input.kind == Kind::pointer_down) {
    // The second half of a double click must not press what the first half brought into view.
    if (std::exchange(pressed_in_, scope()) != scope() && input.clicks > 1) return true;
    keyboard_ = false;
    held_ = hovered_;
    // A clicked button leaves the keys where they were most likely meant to go.
    if (hover != nullptr && hover->focusable && hover->input) {
      focus(hover->id);
    } else if (const Placed* had = focused(); had != nullptr && !had->input) {
      focus_.erase(scope());
    }
  }
  const Placed* held = find(held_);
  if (input.kind == Kind::pointer_up) held_.clear();
  const Placed* receiver = held != nullptr ? held : hover;
  if (receiver == nullptr) return false;
  if (receiver->input && receiver->input(input)) return true;
  if (input.kind == Kind::pointer_up && held == hover && held->press) held->press();
  return true;
}

bool Ui::handle_wheel(const Input& input) {
  pointer_ = input.position;
  const Placed* hover = under_pointer();
  if (hover != nullptr && hover->input && hover->input(input)) return true;
  // The innermost area under the pointer that can still move that way takes it.
  for (Scroll* area : scrolls_) {
    const float goal = std::clamp(area->goal - input.delta.y * 72, 0.0F, area->limit());
    if (!area->window.inset(-space::medium).contains(input.position) || goal == area->goal)
      continue;
    area->goal = goal;
    return true;
  }
  return false;
}

bool Ui::handle_key(const Input& input) {
  const Placed* focus = focused();
  if (is_key(input, "Tab") || is_key(input, "Return") ||
      (input.kind == Kind::key && arrow(input.text)))
    keyboard_ = true;
  if (focus != nullptr && focus->input && focus->input(input)) return true;
  if (input.kind != Kind::key) return false;
  if (is_key(input, "Escape") && dismiss_) {
    dismiss_();
    return true;
  }
  if ((is_key(input, "Return") || is_key(input, "Space")) && focus != nullptr && focus->press) {
    keyboard_ = true;
    if (!input.repeat) focus->press();
    return true;
  }
  // Letters belong to the field that is being typed in, and all keys to an open dialog.
  const bool typing = caret_ && !input.modifiers.control && input.text.size() == 1;
  return move_focus(input) || scroll_by_key(input) || typing || in_modal();
}

bool Ui::move_focus(const Input& input) {
  const std::optional<Point> direction = arrow(input.text);
  if (!is_key(input, "Tab") && !(direction && is_key(input, input.text))) return false;
  std::vector<const Placed*> stops;
  std::vector<Rect> boxes;
  const Placed* from = focused();
  for (const Placed& control : controls_) {
    // Arrows do not lead from outside an area to what is scrolled out of it.
    const bool reachable = !direction || !control.box.overlap(control.clip).empty() ||
                           (from != nullptr && from->scroll == control.scroll);
    if (!control.focusable || !reachable) continue;
    stops.push_back(&control);
    boxes.push_back(control.box);
  }
  if (stops.empty()) return false;
  const auto at = static_cast<std::size_t>(std::ranges::find(stops, from) - stops.begin());
  std::optional<std::size_t> next = 0;
  if (at < stops.size()) {
    const std::size_t step = input.modifiers.shift ? stops.size() - 1 : 1;
    next = direction ? neighbour(boxes, from->box, *direction) : (at + step) % stops.size();
  }
  if (!next) return false;
  focus(stops[*next]->id);
  if (Scroll* area = stops[*next]->scroll) area->reveal(boxes[*next]);
  return true;
}

bool Ui::scroll_by_key(const Input& input) {
  if (scrolls_.empty()) return false;
  const Placed* focus = focused();
  Scroll& area = focus != nullptr && focus->scroll != nullptr ? *focus->scroll : *scrolls_.back();
  const std::pair<const char*, float> steps[] = {{"Up", -60},
                                                 {"Down", 60},
                                                 {"PageUp", -0.9F * area.window.h},
                                                 {"PageDown", 0.9F * area.window.h},
                                                 {"Home", -area.content},
                                                 {"End", area.content}};
  for (const auto& [key, step] : steps) {
    if (!is_key(input, key) || area.limit() == 0) continue;
    area.goal = std::clamp(area.goal + step, 0.0F, area.limit());
    return true;
  }
  return false;
}

}  // namespace parlor::ui
