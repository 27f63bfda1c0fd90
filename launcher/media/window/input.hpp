// What the player and the desktop do to the window.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include <parlor/geometry.hpp>
#include <parlor/key.hpp>

namespace parlor::media {

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

struct Modifiers {
  bool shift = false;
  bool control = false;
  bool alt = false;

  friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

struct Input {
  enum class Kind : std::uint8_t {
    quit,           ///< The window was closed, or SIGTERM or SIGINT came.
    pointer_move,   ///< To `position`. While a button is held, also outside the window.
    pointer_down,   ///< `button` at `position`; `clicks` is 2 for a double click.
    pointer_up,     ///< The same.
    pointer_leave,  ///< It left the window.
    wheel,          ///< By `delta` notches at `position`; y is positive away from the player.
    /// Two fingers about `position` have spread by `delta.y` notches, each a tenth more than the
    /// last. It comes as soon as the second is on a screen, and ends the first one's press.
    pinch,
    key,           ///< `key` went down, and means `text`.
    text,          ///< `text` was typed. Only while text input is on.
    composition,   ///< An input method shows `text`, unfinished; empty when it has ended.
    dropped_file,  ///< `text` is its path.
    dropped_text,
    resize,  ///< The size or the scale changed.
    expose,  ///< The next `present` must not be skipped.
    focus_gained,
    focus_lost,
    minimized,
    restored,
    wake,  ///< Window::wake was called.
  };

  Kind kind = Kind::wake;
  Point position;  ///< In logical pixels.
  Point delta;
  MouseButton button = MouseButton::left;
  int clicks = 0;
  Key key = Key::none;  ///< The physical position. The keypad's digits count as the top row's.
  /// For a key, SDL's name for what it means in the player's layout: "Z", "7", "Return", "Escape",
  /// "Tab", "Space", "Backspace", "Delete", "Left", "Home", "PageUp", "F11", and "?" for the keys
  /// that type one. The keypad's Enter is "Return". Layouts without Latin letters give the US
  /// letter, so that Ctrl+Z works in them.
  std::string text;
  Modifiers modifiers;
  bool repeat = false;               ///< The key is being held down.
  bool finger = false;               ///< The pointer is a finger on the screen.
  std::chrono::milliseconds time{};  ///< Of the pointer's input, from some earlier moment.
};

}  // namespace parlor::media
