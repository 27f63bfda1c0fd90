// Which points of the screen lie in a triangle.
#pragma once

#include <limits>
#include <utility>

#include "media/stage/lanes.hpp"

namespace parlor::media::stage {

/// Twice the area of a triangle whose corners run anticlockwise on the screen; otherwise negative.
inline float doubled_area(Lanes a, Lanes b, Lanes c) {
  return (c[0] - a[0]) * (b[1] - a[1]) - (b[0] - a[0]) * (c[1] - a[1]);
}

/// The edges of an anticlockwise triangle, each in the lane of the corner that it faces.
///
/// An edge is always measured from its upper end, so two triangles that share it get exactly
/// opposite values, and each point belongs to just one of them.
class Edges {
 public:
  Edges(Lanes a, Lanes b, Lanes c) {
    const Lanes from_x{b[0], c[0], a[0], a[0]};
    const Lanes from_y{b[1], c[1], a[1], a[1]};
    const Lanes to_x{c[0], a[0], b[0], b[0]};
    const Lanes to_y{c[1], a[1], b[1], b[1]};
    per_x = to_y - from_y;
    per_y = from_x - to_x;
    const IntLanes descends = (per_x > 0) | ((per_x == 0) & (per_y > 0));
    origin_x = descends ? from_x : to_x;
    origin_y = descends ? from_y : to_y;
    least = descends ? all(0) : all(std::numeric_limits<float>::min());
  }

  /// Each corner's weight in a point, times the doubled area. Inside, none is below `least`.
  Lanes at(float x, float y) const { return per_x * (x - origin_x) + per_y * (y - origin_y); }

  /// The columns that the triangle may touch in one row of pixels, as the first and one past the
  /// last, kept between `left` and `right`.
  std::pair<int, int> columns(int row, int left, int right) const {
    const Lanes widest_y = static_cast<float>(row) + (per_y > 0 ? all(1) : all(0));
    const Lanes crossing = origin_x - per_y * (widest_y - origin_y) / (per_x == 0 ? all(1) : per_x);
    const Lanes low = all(static_cast<float>(left));
    const Lanes high = all(static_cast<float>(right));
    const Lanes first = per_x > 0 ? lowest(highest(crossing, low), high) : low;
    const Lanes last = per_x < 0 ? lowest(highest(crossing + 1, low), high) : high;
    return {static_cast<int>(std::max(std::max(first[0], first[1]), first[2])),
            static_cast<int>(std::min(std::min(last[0], last[1]), last[2]))};
  }

  Lanes per_x;
  Lanes per_y;
  Lanes origin_x;
  Lanes origin_y;
  Lanes least;
};

/// The pixels of `within` that a triangle's bounding box touches. `within` is not negative.
inline Region bounds_of(Lanes a, Lanes b, Lanes c, Region within) {
  const Lanes low = lowest(lowest(a, b), c);
  const Lanes high = highest(highest(a, b), c) + 1;
  const IntLanes from{within.left, within.top, within.left, within.top};
  const IntLanes to{within.right, within.bottom, within.right, within.bottom};
  const Lanes sides =
      lowest(highest(Lanes{low[0], low[1], high[0], high[1]}, __builtin_convertvector(from, Lanes)),
             __builtin_convertvector(to, Lanes));
  const IntLanes whole = __builtin_convertvector(sides, IntLanes);
  return {whole[0], whole[1], whole[2], whole[3]};
}

}  // namespace parlor::media::stage
