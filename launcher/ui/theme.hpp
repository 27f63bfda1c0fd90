// The design system: spacing, type sizes and colour roles.
#pragma once

#include <parlor/frame.hpp>
#include <parlor/view.hpp>

namespace parlor::ui {

// Lengths are in logical pixels. One that only a single screen needs has its name there.

namespace space {
inline constexpr float hair = 2;
inline constexpr float tiny = 4;
inline constexpr float tight = 6;
inline constexpr float small = 8;
inline constexpr float snug = 10;
inline constexpr float gutter = 12;
inline constexpr float medium = 16;
inline constexpr float roomy = 20;
inline constexpr float large = 24;
inline constexpr float huge = 40;
}  // namespace space

/// The heights of boxes for one line of text.
namespace line {
inline constexpr float fine = 16;
inline constexpr float caption = 18;
inline constexpr float small = 20;
inline constexpr float label = 22;
inline constexpr float table = 23;
inline constexpr float heading = 24;
inline constexpr float section = 26;
inline constexpr float title = 30;
inline constexpr float display = 40;
}  // namespace line

namespace stroke {
inline constexpr float thin = 1;
inline constexpr float medium = 1.5F;
inline constexpr float bold = 2;
inline constexpr float heavy = 3;
}  // namespace stroke

namespace icon_size {
inline constexpr float tiny = 14;
inline constexpr float small = 16;
inline constexpr float normal = 18;
inline constexpr float large = 20;
inline constexpr float huge = 28;
}  // namespace icon_size

inline constexpr float control_height = 38;
inline constexpr float bar_height = 36;  ///< Of a stepper, a row of segments or a banner.
inline constexpr float toggle_height = 32;
inline constexpr float progress_height = 6;
inline constexpr float dialog_width = 380;
/// Added to a measured width, so that rounding never cuts the text short.
inline constexpr float text_slack = 2;

inline constexpr float chip_radius = 6;
inline constexpr float control_radius = 9;
inline constexpr float picture_radius = 10;
inline constexpr float tile_radius = 12;
inline constexpr float card_radius = 16;

/// All are left-aligned; see `centered` and `flush_right`.
namespace type {
inline constexpr TextStyle display{32, Weight::bold, Align::left};
inline constexpr TextStyle title{22, Weight::bold, Align::left};
inline constexpr TextStyle heading{17, Weight::bold, Align::left};
inline constexpr TextStyle body{15, Weight::regular, Align::left};
inline constexpr TextStyle label{14, Weight::medium, Align::left};
inline constexpr TextStyle strong{14, Weight::bold, Align::left};
inline constexpr TextStyle small{13, Weight::regular, Align::left};
inline constexpr TextStyle caption{12, Weight::medium, Align::left};
inline constexpr TextStyle fine{11, Weight::medium, Align::left};
}  // namespace type

constexpr TextStyle centered(TextStyle style) {
  style.align = Align::center;
  return style;
}
constexpr TextStyle flush_right(TextStyle style) {
  style.align = Align::right;
  return style;
}

/// The games' palette, and the roles that only the launcher needs.
struct Colors : Palette {
  Color well;  ///< A recess in a surface: behind a field, a switch or a list.
  Color border;
  Color on_accent;  ///< Text on the accent, warning or success colour.
  Color success;
  Color gold;  ///< Prizes, and warnings that are not errors.
  Color shadow;
};

Colors colors_of(Theme theme);

}  // namespace parlor::ui
