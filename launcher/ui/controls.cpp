#include "ui/controls.hpp"

#include <algorithm>

#include "ui/keys.hpp"
#include "ui/navigation.hpp"

namespace parlor::ui {
namespace {

using Kind = Input::Kind;

std::string id_of(const PlacedControl* control) {
  return control != nullptr ? control->element.id : "";
}

}  // namespace

void Controls::begin(int screen) {
  screen_ = screen;
  begin_modal({}, {});
}

Touch Controls::add(PlacedControl control) {
  std::string& id = control.element.id;
  while (id.empty() || find(id) != nullptr) id += '+';
  if (control.element.parent.empty() && id != modal_) control.element.parent = modal_;
  // A control under a dialog may have the same id as one in it.
  const bool reachable = scope() == shown_in_;
  const bool has_focus = reachable && id == shown_focus_;
  const bool hovered = reachable && id == hovered_ && (held_.empty() || held_ == id);
  const Touch touch{hovered, hovered && held_ == id, has_focus, has_focus && keyboard_};
  controls_.push_back(std::move(control));
  return touch;
}

void Controls::add_unseen(PlacedControl control) {
  control.unseen = true;
  control.focusable = false;
  controls_.push_back(std::move(control));
}

void Controls::begin_modal(std::string id, Action dismiss) {
  controls_.clear();
  folded_.clear();
  scrolls_.clear();
  caret_.reset();
  modal_ = std::move(id);
  dismiss_ = std::move(dismiss);
}

void Controls::end() {
  // A dialog that has closed forgets its focus, and so does a screen that has been left.
  std::erase_if(focus_, [&](const auto& entry) {
    const auto& [screen, modal] = entry.first;
    return screen > screen_ || (!modal.empty() && entry.first != scope());
  });
  const std::string focus_id = id_of(focused());
  const std::string hover_id = id_of(under_pointer());
  // One correction is enough, even if a control came and went with the hover.
  unsettled_ =
      !unsettled_ && (shown_in_ != scope() || shown_focus_ != focus_id || hovered_ != hover_id);
  unsettled_ = std::exchange(outgrown_, false) || unsettled_;
  shown_in_ = scope();
  shown_focus_ = focus_id;
  hovered_ = hover_id;
}

const PlacedControl* Controls::find(const std::string& id) const {
  const auto found =
      std::ranges::find_if(controls_, [&](const Control& one) { return one.element.id == id; });
  return found == controls_.end() ? nullptr : &*found;
}

const PlacedControl* Controls::focused() const {
  if (const auto chosen = focus_.find(scope()); chosen != focus_.end()) {
    if (const PlacedControl* control = find(chosen->second)) return control;
  }
  auto preferred = std::ranges::find(controls_, true, &Control::preferred);
  if (preferred == controls_.end() && keeps_focus_) {
    preferred = std::ranges::find(controls_, true, &Control::focusable);
  }
  return preferred == controls_.end() ? nullptr : &*preferred;
}

const PlacedControl* Controls::under_pointer() const {
  const auto found = std::find_if(controls_.rbegin(), controls_.rend(), [&](const auto& control) {
    return pointer_ && !control.unseen && control.box.overlap(control.clip).contains(*pointer_);
  });
  return found == controls_.rend() ? nullptr : &*found;
}

std::vector<Element> Controls::elements() const {
  std::vector<Element> all;
  for (const PlacedControl& control : controls_) {
    if (control.element.role != Role::scenery && !control.unseen) all.push_back(control.element);
  }
  return all;
}

Action Controls::folded_action(const std::string& label) const {
  const auto found = std::ranges::find_if(folded_, [&](const Control& control) {
    return control.press &&
           (control.element.english_label == label || control.element.label == label);
  });
  return found == folded_.end() ? Action() : found->press;
}

std::optional<Point> Controls::locate(const std::string& id) {
  const PlacedControl* control = find(id);
  if (control == nullptr) return std::nullopt;
  Scroll* area = control->scroll;
  if (area == nullptr) return control->box.center();
  const float before = area->offset;
  area->reveal(control->box);
  area->jump(area->goal);
  return control->box.center() + Point{0, before - area->offset};
}

void Controls::carry_out(const platform::ReaderRequest& request) {
  using Wish = platform::ReaderRequest::Kind;
  const PlacedControl* control = find(request.id);
  if (control == nullptr) return;
  keyboard_ = true;
  const PlacedControl* stop = control->focusable ? control : find(control->element.parent);
  if (stop != nullptr && stop->focusable) focus(stop->element.id);
  if (control->scroll != nullptr) control->scroll->reveal(control->box);
  if (control->telling.visit) control->telling.visit();
  if (request.kind == Wish::press && control->press) {
    control->press();
  } else if (request.kind == Wish::set_value && control->telling.set_value) {
    control->telling.set_value(request.value);
  } else if (request.kind == Wish::set_text && control->element.role == Role::text_field) {
    control->input({.kind = Kind::key, .text = "A", .modifiers = {.control = true}});
    control->input({.kind = Kind::key, .text = "Delete"});
    control->input({.kind = Kind::text, .text = request.text});
  }
}

bool Controls::handle(const Input& input) {
  switch (input.kind) {
    case Kind::pointer_move:
    case Kind::pointer_down:
    case Kind::pointer_up: return input.finger ? handle_finger(input) : handle_pointer(input);
    case Kind::pointer_leave: return handle_pointer(input);
    case Kind::pinch: return handle_pinch(input);
    case Kind::wheel: return handle_wheel(input);
    case Kind::key:
    case Kind::text:
    case Kind::composition: return handle_key(input);
    default: return false;
  }
}

/// Over an area that scrolls, a press is held back until it is clear that it is no swipe.
bool Controls::handle_finger(const Input& input) {
  if (input.kind == Kind::pointer_down) {
    swipe_.reset();
    Scroll* const area = area_to_swipe(input.position);
    if (area == nullptr) return handle_pointer(input);
    swipe_.emplace(input, *area);
    return true;
  }
  if (swipe_ && std::ranges::count(scrolls_, swipe_->area()) == 0) swipe_.reset();
  if (swipe_ && swipe_->follow(input) == Swipe::Verdict::press) {
    handle_pointer(std::exchange(swipe_, {})->landing());
  }
  const bool used = swipe_ || handle_pointer(input);
  const bool lifted = input.kind == Kind::pointer_up;
  // A finger does not hover.
  if (lifted || (swipe_ && swipe_->scrolling())) {
    pointer_.reset();
    hovered_.clear();
  }
  if (lifted) swipe_.reset();
  return used;
}

/// The innermost that has anywhere to go, unless the finger is on something that is dragged.
Scroll* Controls::area_to_swipe(Point place) {
  pointer_ = place;
  if (const PlacedControl* touched = under_pointer()) {
    const Role role = touched->element.role;
    if (role == Role::board || role == Role::slider || role == Role::scroll_bar) return nullptr;
  }
  const auto found = std::ranges::find_if(scrolls_, [&](const Scroll* area) {
    return area->limit() >= 1 && area->window.inset(-space::medium, 0).contains(place);
  });
  return found == scrolls_.end() ? nullptr : *found;
}

/// It is for the board that the first finger is on, or else the one between the two.
bool Controls::handle_pinch(const Input& input) {
  swipe_.reset();
  pointer_ = input.position;
  const PlacedControl* held = find(std::exchange(held_, {}));
  const PlacedControl* receiver = held != nullptr ? held : under_pointer();
  return receiver != nullptr && receiver->element.role == Role::board && receiver->input &&
         receiver->input(input);
}

bool Controls::handle_pointer(const Input& input) {
  const bool button = input.kind == Kind::pointer_down || input.kind == Kind::pointer_up;
  if (input.kind == Kind::pointer_down && input.button == media::MouseButton::back && dismiss_) {
    dismiss_();
    return true;
  }
  if (button && input.button != media::MouseButton::left) return false;
  pointer_ = input.kind == Kind::pointer_leave ? std::nullopt : std::optional(input.position);
  const PlacedControl* hover = under_pointer();
  hovered_ = id_of(hover);
  if (input.kind == Kind::pointer_down) {
    // The second half of a double click must not press what the first half brought into view.
    if (std::exchange(pressed_in_, scope()) != scope() && input.clicks > 1) return true;
    press_pointer(hover);
  }
  const PlacedControl* held = find(held_);
  if (input.kind == Kind::pointer_up) held_.clear();
  const PlacedControl* receiver = held != nullptr ? held : hover;
  if (receiver == nullptr) return false;
  if (receiver->input && receiver->input(input)) return true;
  if (input.kind == Kind::pointer_up && held == hover && held->press) held->press();
  return true;
}

void Controls::press_pointer(const PlacedControl* pressed) {
  keyboard_ = false;
  held_ = id_of(pressed);
  // A clicked button leaves the keys where they were most likely meant to go.
  if (pressed != nullptr && pressed->focusable && pressed->input) {
    focus(held_);
  } else if (const PlacedControl* had = focused(); had != nullptr && !had->input) {
    focus_.erase(scope());
  }
}

bool Controls::handle_wheel(const Input& input) {
  constexpr float notch = 72;
  pointer_ = input.position;
  const PlacedControl* hover = under_pointer();
  if (hover != nullptr && hover->input && hover->input(input)) return true;
  // The innermost area under the pointer that can still move that way takes it.
  for (Scroll* area : scrolls_) {
    const float goal = std::clamp(area->goal - input.delta.y * notch, 0.0F, area->limit());
    const bool over_it = area->window.inset(-space::medium).contains(input.position);
    if (!over_it || goal == area->goal) continue;
    area->glide_to(goal);
    return true;
  }
  return false;
}

bool Controls::handle_key(const Input& input) {
  const PlacedControl* focus = focused();
  const bool steers = input.kind == Kind::key && arrow(input.text);
  if (steers || is_key(input, "Tab") || is_key(input, "Return")) keyboard_ = true;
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
  const bool typing =
      caret_ && !input.modifiers.control && (input.text.size() == 1 || input.text == "Space");
  return move_focus(input) || scroll_by_key(input) || typing || in_modal();
}

bool Controls::move_focus(const Input& input) {
  const std::optional<Point> direction = arrow(input.text);
  if (!is_key(input, "Tab") && !(direction && is_key(input, input.text))) return false;
  std::vector<const PlacedControl*> stops;
  std::vector<Rect> boxes;
  const PlacedControl* from = focused();
  for (const PlacedControl& control : controls_) {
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
  focus(stops[*next]->element.id);
  if (Scroll* area = stops[*next]->scroll) area->reveal(boxes[*next]);
  return true;
}

bool Controls::scroll_by_key(const Input& input) {
  if (scrolls_.empty()) return false;
  const PlacedControl* focus = focused();
  Scroll& area = focus != nullptr && focus->scroll != nullptr ? *focus->scroll : *scrolls_.back();
  constexpr float line = 60;
  constexpr float page_share = 0.9F;
  const auto step = vertical_step(input, line, page_share * area.window.h, area.content);
  if (!step || area.limit() == 0) return false;
  area.glide_to(area.goal + *step);
  return true;
}

}  // namespace parlor::ui
