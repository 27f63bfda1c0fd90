// Turns clicks, drags and keys on a board into a game's events.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "screens/table/board_picture.hpp"

namespace parlor::screens {

class Gestures {
 public:
  using React = std::function<void(const Reaction&)>;

  /// `react` gets every reaction, in turn. The selection and the camera have already been applied.
  Gestures(BoardPicture& picture, React react) : picture_(picture), react_(std::move(react)) {}

  /// Input to the board itself, whose corner is at `origin` in the window.
  bool handle(const ui::Input& input, Point origin);
  /// The game's own keys, wherever the focus is.
  bool handle_key(const ui::Input& input);
  /// One of the game's own buttons, or a target that a screen reader has pressed.
  void press(const std::string& id) { send({Event::Kind::click, id}); }
  /// The position has changed under a piece that may be in the hand.
  void let_go();

  /// The target under the pointer, or null.
  const Target* hovered() const { return pointer_ ? picture_.targets().at(*pointer_) : nullptr; }
  /// The id of the target that the keyboard is on.
  const std::string& cursor() const { return cursor_; }
  void set_cursor(std::string id) { cursor_ = std::move(id); }
  /// Puts the keyboard's cursor in the middle, unless it is on a target.
  void place_cursor();
  /// What the reaction that is being handed over answers.
  std::optional<Event::Kind> answered() const { return answered_; }

 private:
  enum class Grip : std::uint8_t { none, pressed, carrying, turning };

  /// An event waits for its turn, by when the pointer may have moved on.
  struct Gesture {
    Event event;
    std::string hover;
    std::string dragged;
    Point pointer;
    bool slid = false;  ///< A click at the end of a drag.
  };

  void send(const Event& event, bool slid = false);
  void put(const Gesture& gesture);
  void heed(const Event& event, const Reaction& reaction);
  void move_pointer(Point point);
  void release(Point point);
  void pinch(Point notches);
  bool move_cursor(const ui::Input& input);

  BoardPicture& picture_;
  React react_;
  Grip grip_ = Grip::none;
  std::optional<Event::Kind> answered_;
  bool turned_ = false;  ///< The last drag has moved the camera.
  Point pressed_at_;
  std::optional<Point> pointer_;
  std::string cursor_;
  std::weak_ptr<Gesture> latest_;  ///< While it waits.
};

}  // namespace parlor::screens
