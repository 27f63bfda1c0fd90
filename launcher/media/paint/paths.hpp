// Rasterises lines and polygons.
#pragma once

#include <span>

#include <parlor/frame.hpp>

#include "media/pixels.hpp"

namespace parlor::media {

/// The smallest rectangle around the points.
Rect extent_of(std::span<const Point> points);

/// As shape_cost and draw_shape, for Form::line and Form::polygon.
double path_cost(const Shape& path, Region clip);
void draw_path(Pixels target, Region clip, const Shape& path);

}  // namespace parlor::media
