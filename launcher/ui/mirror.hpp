// Turning a layout round, for a language that is written from right to left.
//
// Screens lay themselves out from left to right in every language. What they draw is mirrored on
// its way to the window, and input on its way back.
#pragma once

#include <string_view>

#include <parlor/frame.hpp>

#include "ui/control.hpp"

namespace parlor::ui {

/// Each mirrors about the upright line through the middle of `area`. Twice changes nothing.
constexpr Point mirrored(Point point, Rect area) {
  return {area.x + area.right() - point.x, point.y};
}
constexpr Rect mirrored(Rect box, Rect area) {
  return {area.x + area.right() - box.right(), box.y, box.w, box.h};
}
/// Letters stay as they are, and an icon that points becomes its opposite.
Shape mirrored(Shape shape, Rect area);
/// The keys Left and Right change places too.
Input mirrored(Input input, Rect area);

/// Whether the window's language is written from right to left.
bool is_mirrored();

/// Takes back the window's mirroring inside `area`, if there is any.
template <class Thing>
Thing unmirrored(const Thing& thing, Rect area) {
  return is_mirrored() ? mirrored(thing, area) : thing;
}

}  // namespace parlor::ui
