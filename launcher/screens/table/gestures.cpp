#include "screens/table/gestures.hpp"

#include <algorithm>

#include "ui/keys.hpp"
#include "ui/navigation.hpp"

namespace parlor::screens {

void Gestures::let_go() {
  if (grip_ == Grip::carrying) grip_ = Grip::none;
}

void Gestures::place_cursor() {
  const Targets targets = picture_.targets();
  if (targets.find(cursor_) != nullptr || targets.all().empty()) return;
  cursor_ = targets.all()[targets.all().size() / 2].id;
}

void Gestures::send(const Event& event, bool slid) {
  // A slow game gets one long drag in place of a hundred short ones.
  const bool adds_up = event.kind == Event::Kind::drag || event.kind == Event::Kind::wheel;
  if (const auto latest = latest_.lock(); adds_up && latest && latest->event.kind == event.kind) {
    latest->event.delta = latest->event.delta + event.delta;
    return;
  }
  const View& view = picture_.view();
  const auto gesture =
      std::make_shared<Gesture>(Gesture{event, view.hover, view.dragged, view.pointer, slid});
  latest_ = gesture;
  picture_.desk().in_turn([this, gesture] { put(*gesture); });
}

void Gestures::put(const Gesture& gesture) {
  if (latest_.lock().get() == &gesture) latest_.reset();
  // A hurried click that slid within its target is still a click, unless the board turned.
  if (gesture.slid && turned_) return;
  View seen = picture_.view();
  seen.hover = gesture.hover;
  seen.dragged = gesture.dragged;
  seen.pointer = gesture.pointer;
  picture_.react(seen, gesture.event,
                 [this, event = gesture.event](const Reaction& it) { heed(event, it); });
}

void Gestures::heed(const Event& event, const Reaction& reaction) {
  View& view = picture_.view();
  if (event.kind == Event::Kind::drag) {
    turned_ = turned_ || reaction.camera.value_or(view.camera) != view.camera;
  }
  if (reaction.camera) view.camera = *reaction.camera;
  if (reaction.selection && view.interactive && reaction.move.empty()) {
    picture_.select(*reaction.selection);
  }
  answered_ = event.kind;
  react_(reaction);
  // A piece stays in the hand until any move has been played.
  picture_.desk().in_turn([this] {
    const bool dropped = std::exchange(answered_, {}) == Event::Kind::drop;
    if (dropped && grip_ != Grip::carrying) picture_.view().dragged.clear();
  });
}

bool Gestures::handle(const ui::Input& input, Point origin) {
  using Kind = ui::Input::Kind;
  const Point point = input.position - origin;
  switch (input.kind) {
    case Kind::pointer_down:
      grip_ = Grip::pressed;
      pointer_ = pressed_at_ = point;
      return true;
    case Kind::pointer_move: move_pointer(point); return true;
    case Kind::pointer_up: release(point); return true;
    case Kind::wheel: send({.kind = Event::Kind::wheel, .delta = input.delta}); return true;
    case Kind::pinch: pinch(input.delta); return true;
    case Kind::key: return move_cursor(input) || handle_key(input);
    default: return false;
  }
}

void Gestures::move_pointer(Point point) {
  constexpr float click_wobble = 6;
  View& view = picture_.view();
  const Point before = std::exchange(pointer_, point).value_or(point);
  if (grip_ == Grip::pressed && length(point - pressed_at_) > click_wobble) {
    const Target* held = picture_.targets().at(pressed_at_);
    grip_ = held != nullptr && held->draggable && view.interactive ? Grip::carrying : Grip::turning;
    if (grip_ == Grip::carrying) {
      view.dragged = held->id;
      send({Event::Kind::grab, held->id});
    } else {
      picture_.desk().in_turn([this] { turned_ = false; });
    }
  }
  if (grip_ == Grip::carrying) view.pointer = point;
  if (grip_ == Grip::turning) send({.kind = Event::Kind::drag, .delta = point - before});
}

void Gestures::release(Point point) {
  const Grip grip = std::exchange(grip_, Grip::none);
  const std::string id = picture_.targets().id_at(point);
  if (!id.empty()) cursor_ = id;
  if (grip == Grip::carrying) {
    picture_.view().pointer = point;
    send({Event::Kind::drop, id});
  } else if (grip != Grip::none && !id.empty() && id == picture_.targets().id_at(pressed_at_)) {
    send({Event::Kind::click, id}, grip == Grip::turning);
  }
}

/// To a game it is the wheel. A piece in the hand is dropped on nothing, and so goes back.
void Gestures::pinch(Point notches) {
  if (std::exchange(grip_, Grip::none) == Grip::carrying) send({Event::Kind::drop});
  if (notches != Point{}) send({.kind = Event::Kind::wheel, .delta = notches});
}

bool Gestures::move_cursor(const ui::Input& input) {
  const auto direction = ui::arrow(input.text);
  if (!direction || input.modifiers != media::Modifiers{}) return false;
  // Without a cursor, the next frame shows one.
  if (const Target* from = picture_.targets().find(cursor_)) {
    cursor_ = picture_.targets().neighbour(*from, *direction);
  }
  return true;
}

bool Gestures::handle_key(const ui::Input& input) {
  constexpr float drag_of_a_key = 30;
  const bool reserved = input.text == "Tab" || input.text == "?" || input.text == "F1";
  if (!ui::is_key(input, input.text) || reserved) return false;
  const View& view = picture_.view();
  if (input.text == "Escape") {
    const bool had_selection = !view.selection.empty() && !picture_.setting_up();
    picture_.select("");
    return had_selection;
  }
  const auto& bindings = picture_.info().bindings;
  const auto binding = std::ranges::find(bindings, input.key, &Binding::key);
  const bool bound = binding != bindings.end();
  if (const auto direction = ui::arrow(input.text); direction && input.modifiers.shift) {
    send({.kind = Event::Kind::drag, .delta = *direction * drag_of_a_key});
  } else if (!bound && (input.text == "+" || input.text == "=" || input.text == "-")) {
    send({.kind = Event::Kind::wheel, .delta = {0, input.text == "-" ? -1.0F : 1.0F}});
  } else if (input.repeat) {
    return bound;
  } else if (!bound && (input.text == "Return" || input.text == "Space")) {
    if (picture_.targets().find(view.hover) != nullptr) send({Event::Kind::click, view.hover});
  } else {
    if (bound && picture_.targets().find(binding->target) != nullptr) cursor_ = binding->target;
    send({Event::Kind::key, bound ? binding->target : "", input.key});
  }
  return true;
}

}  // namespace parlor::screens
