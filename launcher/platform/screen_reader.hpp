// What a screen reader is told of the window, and what it may ask for.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include <parlor/geometry.hpp>
#include <parlor/key.hpp>
#include <parlor/result.hpp>

namespace parlor::platform {

struct AccessibleNode {
  enum class Kind : std::uint8_t {
    window,
    panel,
    page,  ///< Holds all of a panel, whose words a reader would otherwise recite on the way in.
    dialog,
    group,
    button,
    option,
    toggle,
    text_field,
    password_field,
    list,
    row,
    slider,
    grid,
    cell,
    label,
    status,
  };

  std::string id;  ///< A node lives for as long as its id is in the tree.
  std::string parent;
  Kind kind = Kind::label;
  std::string name;
  std::string description;
  std::string text;  ///< Of a text field or a label.
  int caret = 0;     ///< In code points.
  int value = 0;     ///< Of a slider, which runs from 0 to `most`.
  int most = 0;
  int row = 0;  ///< Of a cell.
  int column = 0;
  Rect box;  ///< In the window's pixels.
  bool in_view = true;
  bool enabled = true;
  bool chosen = false;
  bool focusable = false;
  bool pressable = false;

  friend bool operator==(const AccessibleNode&, const AccessibleNode&) = default;
};

struct AccessibleTree {
  std::vector<AccessibleNode> nodes;  ///< The window first, and each parent before its children.
  std::string focus;
  bool active = false;  ///< The window has the keyboard.
  std::string language;

  friend bool operator==(const AccessibleTree&, const AccessibleTree&) = default;
};

struct ReaderRequest {
  enum class Kind : std::uint8_t { press, focus, set_text, set_value };

  Kind kind = Kind::press;
  std::string id;
  std::string text;
  int value = 0;
};

struct KeyStroke {
  Key key = Key::none;
  char32_t character = 0;  ///< What it types without Shift, if anything.
  bool down = true;
  bool shift = false;
  bool control = false;
  bool alt = false;
  bool caps_lock = false;
  bool num_lock = false;
  std::uint32_t time = 0;  ///< In milliseconds.
};

class ScreenReader {
 public:
  /// It is called on a thread of the reader's own.
  using Asking = std::function<void(ReaderRequest)>;

  virtual ~ScreenReader() = default;

  /// Neither waits.
  virtual void show(AccessibleTree tree) = 0;
  virtual void announce(std::string words) = 0;
  /// A reader has keys of its own, and learns of them only from the program that has the keyboard.
  /// True if it has taken this one.
  virtual bool offer(const KeyStroke& stroke) = 0;
};

/// Sleeps until assistive technology is on. False once stopped, or where there can be none.
bool await_assistive_technology(const std::stop_token& stop);

/// Loads the bridge to it. Call this once at most.
Result<std::unique_ptr<ScreenReader>> connect_screen_reader(ScreenReader::Asking&& ask);

}  // namespace parlor::platform
