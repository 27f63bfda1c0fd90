// Text, surfaces and the ordinary controls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace parlor::ui {

/// One line, in the text colour unless another is given.
void text(Ui& ui, Rect box, std::string content, TextStyle style, std::optional<Color> color = {});
/// Wrapped text, cut from the top of `area` with `gap` after it.
void paragraph(Ui& ui, Rect& area, std::string content, TextStyle style, Color color,
               float gap = space::small);
/// A muted name over a group of controls, cut from the top of `area`.
void caption(Ui& ui, Rect& area, std::string content);
/// One of the launcher's icons in the middle of `box`.
void icon(Ui& ui, Rect box, std::string name, Color color, float size = 20);
void card(Ui& ui, Rect box, const ControlState& state = {});
/// A round picture with the first character of a name, in a colour that goes with that name.
void avatar(Ui& ui, Rect box, const std::string& name);
void progress_bar(Ui& ui, Rect box, float share, std::optional<Color> color = {});
/// What a list shows when it has nothing: an icon, a line and an explanation.
void empty_state(Ui& ui, Rect area, std::string icon_name, std::string title, std::string detail);
/// The tint of a hovered or pressed control.
void highlight(Ui& ui, Rect box, const ControlState& state, float radius = control_radius);

enum class Look : std::uint8_t {
  normal,
  primary,
  danger,
  quiet,  ///< No outline.
  icon,   ///< The icon alone, with the label as its tooltip.
};

struct Button {
  std::string label;
  std::string icon;
  Look look = Look::normal;
  bool enabled = true;
  bool preferred = false;
  /// What pressing it does while disabled: it may say why it is.
  Action refuse;
};

float button_width(Ui& ui, const Button& button);
void button(Ui& ui, Rect box, const Button& spec, Action press);
/// A button of its natural width, cut from the right or left of `row`.
void button_right(Ui& ui, Rect& row, const Button& spec, Action press);
void button_left(Ui& ui, Rect& row, const Button& spec, Action press);

struct Segment {
  std::string label;
  bool locked = false;  ///< Shown with a padlock; choosing it still calls back.
  std::string name;     ///< What scripts call it, where the label would be ambiguous.
};

/// One of several, cut from the top of `area`, in as many rows as the labels need. An index past
/// the end marks none.
void segmented(Ui& ui, Rect& area, const std::vector<Segment>& segments, std::size_t chosen,
               const std::function<void(std::size_t)>& choose);
/// A label with a switch at the right.
void toggle(Ui& ui, Rect box, const std::string& label, bool on,
            const std::function<void(bool)>& set);
/// A value between "less" and "more" buttons, named "Less LABEL" and "More LABEL".
void stepper(Ui& ui, Rect box, const std::string& label, std::string value,
             const std::function<void(int step)>& change);

/// Dims what is drawn so far and opens a card with a title. Gives the space under the title, which
/// is `height` high if the window allows. Escape and a click outside call `dismiss`.
Rect dialog(Ui& ui, const std::string& title, float width, float height, const Action& dismiss);

}  // namespace parlor::ui
