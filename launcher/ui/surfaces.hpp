// Text, pictures and surfaces: what is only looked at.
#pragma once

#include <optional>
#include <string>

#include "ui/ui.hpp"

namespace parlor::ui {

/// One line, in the text colour unless another is given. It is made to fit if it can be: see
/// `fitting_line`. If not, it is cut short.
void text(Ui& ui, Rect box, std::string content, TextStyle style, std::optional<Color> color = {});
/// The width of a box that one line of it fits in.
float text_width(Ui& ui, const std::string& content, TextStyle style);
/// Wrapped text, cut from the top of `area` with `gap` after it.
void paragraph(Ui& ui, Rect& area, std::string content, TextStyle style, Color color,
               float gap = space::small);
/// Wrapped text at the top of a box that cannot grow, as small as it has to be.
void fitted_paragraph(Ui& ui, Rect box, std::string content, TextStyle style, Color color);
/// A muted name over a group of controls, cut from the top of `area`.
void caption(Ui& ui, Rect& area, std::string content);
/// One of the launcher's icons in the middle of `box`.
void icon(Ui& ui, Rect box, std::string name, Color color, float size = icon_size::large);
/// A line just inside the edge of `box`.
void border(Ui& ui, Rect box, Color color, float radius = control_radius);
/// A line along the top of `box`.
void rule(Ui& ui, Rect box, Color color);
/// The recess behind a list, a switch or a stepper.
void well(Ui& ui, Rect box);
void card(Ui& ui, Rect box, const Touch& touch = {});
void progress_bar(Ui& ui, Rect box, float share, std::optional<Color> color = {});
/// What a list shows when it has nothing: an icon, a line and an explanation.
void empty_state(Ui& ui, Rect area, std::string icon_name, std::string title, std::string detail);
/// A few words on a tinted card, with a sign before them. It is cut from the top of `area`.
void aside(Ui& ui, Rect& area, const std::string& words, std::string icon_name, Color tint);
/// The tint of a hovered or pressed control.
void highlight(Ui& ui, Rect box, const Touch& touch, float radius = control_radius);

}  // namespace parlor::ui
