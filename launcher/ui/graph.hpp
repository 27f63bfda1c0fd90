// A line graph.
#pragma once

#include <vector>

#include "ui/ui.hpp"

namespace parlor::ui {

/// Draws a line through `points`, which are on the screen and run left to right, and tints the
/// area between it and the level `base`: in `above` where it is higher, in `below` where lower.
void graph(Ui& ui, const std::vector<Point>& points, float base, Color above, Color below);

}  // namespace parlor::ui
