// What a control is, apart from how it looks.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/worker.hpp"
#include "media/window/window.hpp"
#include "ui/theme.hpp"

namespace parlor::ui {

using base::Action;
using media::Input;

enum class Role : std::uint8_t {
  button,
  option,  ///< One of several, of which one is chosen.
  toggle,
  text_field,
  list,
  row,
  slider,
  board,
  cell,  ///< One of a board's targets.
  scroll_bar,
  dialog,
  group,    ///< Names the controls that have it as their parent, and takes no input.
  scenery,  ///< Takes input that nothing else wants.
};

struct ControlState {
  bool enabled = true;
  bool chosen = false;  ///< Of an option or a row; for a toggle, on.
  bool locked = false;

  friend bool operator==(ControlState, ControlState) = default;
};

/// One node of the semantic tree: all that is known of a control without seeing it.
struct Element {
  /// The same in every language and every frame, and never shown. Repeats get a '+' each.
  std::string id;
  Role role = Role::button;
  std::string label;  ///< What a person calls it.
  std::string value;  ///< What it holds, if it is not a secret.
  ControlState state;
  std::string parent;  ///< The id of its group or list. An open dialog is the parent of the rest.
  std::string english_label;  ///< What a script calls it. The frame fills it in.
};

/// What only a screen reader needs of a control.
struct Telling {
  std::string name;  ///< In place of a label and a value that make sense only to the eye.
  std::string text;  ///< In a field, or for a slider's value. A secret is bullets.
  int caret = 0;     ///< In code points.
  bool secret = false;
  int value = 0;  ///< Of a slider, which runs from 0 to `most`.
  int most = 0;
  std::function<void(int)> set_value;
  int row = 0;  ///< Of a cell.
  int column = 0;
  Action visit;          ///< Makes a cell or a row the one that its board's or list's focus is on.
  bool unready = false;  ///< Its parts are yet to come, and the focus waits for them.
};

struct Control {
  Element element;
  Rect box;
  Action press;  ///< On a click, Enter or Space.
  /// Gets keys and text while focused, and the pointer while over it or held on it. Returns whether
  /// it used the input. A control that has this takes the focus when clicked.
  std::function<bool(const Input&)> input;
  bool focusable = true;
  bool preferred = false;  ///< Has the focus until the player moves it.
  bool ring = true;        ///< Gets the focus ring, unless it shows its focus itself.
  float radius = control_radius;
  media::Cursor cursor = media::Cursor::hand;
  Telling telling;
};

/// How the player is handling a control, for it to show.
struct Touch {
  bool hovered = false;
  bool pressed = false;
  bool focused = false;
  bool keyboard = false;  ///< Focused, and the keyboard was used last: the focus should show.
};

}  // namespace parlor::ui
