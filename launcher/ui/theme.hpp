// The design system: spacing, type sizes and colour roles.
#pragma once

#include <parlor/frame.hpp>
#include <parlor/view.hpp>

namespace parlor::ui {

namespace space {
inline constexpr float tiny = 4;
inline constexpr float small = 8;
inline constexpr float medium = 16;
inline constexpr float large = 24;
inline constexpr float huge = 40;
}  // namespace space

inline constexpr float control_height = 38;
inline constexpr float control_radius = 9;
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
