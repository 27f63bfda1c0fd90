// Turns a pixel's distance from a shape's edge into how much of it is covered.
#pragma once

#include <algorithm>

#include <parlor/frame.hpp>

namespace parlor::media {

/// Distances are in native pixels, and negative inside the shape.
class Edge {
 public:
  explicit Edge(const Paint& paint)
      : half_stroke_(paint.stroke / 2),
        fringe_(paint.blur + 0.5F),
        slope_(0.5F / fringe_),
        easing_(std::min(paint.blur, 1.0F)) {}

  /// Further from the edge than this, coverage is 0 or 1.
  float reach() const { return half_stroke_ + fringe_; }

  float coverage(float distance) const {
    const float hollow = half_stroke_ > 0 ? ramp(distance + half_stroke_) : 0;
    return ramp(distance - half_stroke_) - hollow;
  }

 private:
  /// Straight across one pixel for a sharp edge, which is its area; an S-curve for a blurred one.
  float ramp(float distance) const {
    const float straight = std::min(std::max(0.5F - distance * slope_, 0.0F), 1.0F);
    const float eased = straight * straight * (3 - 2 * straight);
    return straight + (eased - straight) * easing_;
  }

  float half_stroke_;
  float fringe_;
  float slope_;
  float easing_;
};

}  // namespace parlor::media
