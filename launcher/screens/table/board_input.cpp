// Turning clicks, drags and keys into a game's events.
#include <algorithm>
#include <array>
#include <utility>

#include "screens/table/board.hpp"
#include "ui/navigation.hpp"

namespace parlor::screens {

const Target* Board::find(const std::string& id) const {
  if (!frame_) return nullptr;
  const auto found = std::ranges::find(frame_->targets, id, &Target::id);
  return found == frame_->targets.end() ? nullptr : &*found;
}

const Target* Board::target_at(Point point) const {
  if (!frame_) return nullptr;
  const auto& targets = frame_->targets;
  const auto found = std::find_if(targets.rbegin(), targets.rend(),
                                  [&](const Target& target) { return target.contains(point); });
  return found == targets.rend() ? nullptr : &*found;
}

std::string Board::id_at(Point point) const {
  const Target* target = target_at(point);
  return target != nullptr ? target->id : "";
}

std::optional<Point> Board::locate(const std::string& target) const {
  if (!frame_) return std::nullopt;
  constexpr std::array<Point, 8> ways = {
      {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  // A part's centre may lie under another target, so try ever wider rings around it.
  for (int ring = 0; ring < 10; ++ring) {
    for (const Target& part : frame_->targets) {
      if (part.id != target) continue;
      for (const Point way : ways) {
        const Point step{way.x * part.box.w / 20, way.y * part.box.h / 20};
        const Point at = part.box.center() + step * static_cast<float>(ring);
        const Point in_window = at + Point{area_.x, area_.y};
        if (id_at(at) == target && area_.contains(in_window)) return in_window;
      }
    }
  }
  return std::nullopt;
}

bool Board::turns() const {
  return game_->react(line_, view_, {.kind = Event::Kind::drag}).camera.has_value();
}

void Board::send(const Event& event) {
  const Reaction reaction = game_->react(line_, view_, event);
  if (reaction.camera) view_.camera = *reaction.camera;
  if (reaction.selection && view_.interactive && reaction.move.empty()) select(*reaction.selection);
  dropping_ = event.kind == Event::Kind::drop;
  react_(reaction);
  dropping_ = false;
}

bool Board::handle(const Input& input) {
  const Point point = input.position - Point{area_.x, area_.y};
  switch (input.kind) {
    case Input::Kind::pointer_down:
      grip_ = Grip::pressed;
      pointer_ = pressed_at_ = point;
      return true;
    case Input::Kind::pointer_move: move_pointer(point); return true;
    case Input::Kind::pointer_up: release(point); return true;
    case Input::Kind::wheel: send({.kind = Event::Kind::wheel, .delta = input.delta}); return true;
    case Input::Kind::key: return move_cursor(input) || handle_key(input);
    default: return false;
  }
}

void Board::move_pointer(Point point) {
  constexpr float slack = 6;  // a click may wobble this far
  const Point before = std::exchange(pointer_, point).value_or(point);
  if (grip_ == Grip::pressed && length(point - pressed_at_) > slack) {
    const Target* held = target_at(pressed_at_);
    grip_ =
        held != nullptr && held->draggable && view_.interactive ? Grip::carrying : Grip::turning;
    if (grip_ == Grip::carrying) {
      view_.dragged = held->id;
      send({Event::Kind::grab, held->id});
    }
  }
  if (grip_ == Grip::carrying) view_.pointer = point;
  if (grip_ == Grip::turning) {
    const Camera camera = view_.camera;
    send({.kind = Event::Kind::drag, .delta = point - before});
    turned_ = turned_ || view_.camera != camera;
  }
}

void Board::release(Point point) {
  const Grip grip = std::exchange(grip_, Grip::none);
  const bool turned = std::exchange(turned_, false);
  const std::string id = id_at(point);
  if (!id.empty()) cursor_ = id;
  if (grip == Grip::carrying) {
    view_.pointer = point;
    send({Event::Kind::drop, id});
    view_.dragged.clear();
  } else if (grip != Grip::none && !turned && !id.empty() && id == id_at(pressed_at_)) {
    // A hurried click that slid within its target is still a click.
    send({Event::Kind::click, id});
  }
}

bool Board::move_cursor(const Input& input) {
  const auto direction = ui::arrow(input.text);
  if (!direction || input.modifiers != media::Modifiers{}) return false;
  const Target* from = find(cursor_);
  if (from == nullptr) return true;  // The next frame shows the cursor.
  // A target in several parts is at its first.
  std::vector<Rect> boxes;
  for (const Target& target : frame_->targets) boxes.push_back(find(target.id)->box);
  if (const auto next = ui::neighbour(boxes, from->box, *direction))
    cursor_ = frame_->targets[*next].id;
  return true;
}

bool Board::handle_key(const Input& input) {
  const bool reserved = input.text == "Tab" || input.text == "?" || input.text == "F1";
  if (!ui::is_key(input, input.text) || reserved) return false;
  if (input.text == "Escape") {
    const bool had_selection = !view_.selection.empty();
    select("");
    return had_selection;
  }
  const auto& bindings = game_->info().bindings;
  const auto binding = std::ranges::find(bindings, input.key, &Binding::key);
  const bool bound = binding != bindings.end();
  if (const auto direction = ui::arrow(input.text); direction && input.modifiers.shift) {
    send({.kind = Event::Kind::drag, .delta = *direction * 30});
  } else if (!bound && (input.text == "+" || input.text == "=" || input.text == "-")) {
    send({.kind = Event::Kind::wheel, .delta = {0, input.text == "-" ? -1.0F : 1.0F}});
  } else if (input.repeat) {
    return bound;
  } else if (!bound && (input.text == "Return" || input.text == "Space")) {
    if (find(view_.hover) != nullptr) send({Event::Kind::click, view_.hover});
  } else {
    if (bound && find(binding->target) != nullptr) cursor_ = binding->target;
    send({Event::Kind::key, bound ? binding->target : "", input.key});
  }
  return true;
}

}  // namespace parlor::screens
