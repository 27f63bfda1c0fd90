// Rasterises boxes, ellipses, plates, lines and polygons, whose lengths are in native pixels.
#pragma once

#include <parlor/frame.hpp>

#include "media/pixels.hpp"

namespace parlor::media {

/// Moves the level and upright edges of boxes and straight lines onto pixel boundaries, so that
/// they are sharp and neighbours meet without a seam.
void snap_to_pixels(Shape& shape);

/// Holds every pixel that the shape can touch.
Region shape_bounds(const Shape& shape);

/// An upper estimate of the work of drawing it inside `clip`, where one plain pixel counts 1.
double shape_cost(const Shape& shape, Region clip);

/// `clip` lies inside `target`, and has no effect on the pixels within it.
void draw_shape(Pixels target, Region clip, const Shape& shape);

}  // namespace parlor::media
