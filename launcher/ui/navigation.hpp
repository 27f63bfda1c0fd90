// Where an arrow key leads.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include <parlor/geometry.hpp>

namespace parlor::ui {

/// A unit step for "Left", "Right", "Up" or "Down".
std::optional<Point> arrow(std::string_view key);

/// The box to go to from `from`: the nearest in that direction, favouring those in line with it.
std::optional<std::size_t> neighbour(std::span<const Rect> boxes, Rect from, Point direction);

}  // namespace parlor::ui
