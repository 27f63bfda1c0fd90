// Lays a paint's colour on runs of pixels.
#pragma once

#include <array>

#include <parlor/frame.hpp>

#include "media/pixels.hpp"

namespace parlor::media {

/// Coverage runs from 0 to 1. Gradients and soft edges are dithered by the pixel's place, so they
/// show no bands and come out the same however a row is divided into runs.
class Brush {
 public:
  /// Gradients span `extent`.
  Brush(Pixels target, const Paint& paint, Rect extent);

  /// Pixels `left` up to `right` of row `y`, all covered alike.
  void fill(int y, int left, int right, float coverage) const;
  /// The same with a coverage for each pixel, starting with that of `left`.
  void blend(int y, int left, int right, const float* coverage) const;

 private:
  template <class Coverage>
  void lay(int y, int left, int right, Coverage coverage) const;
  template <class Coverage, class Share>
  void shade(int y, int left, int right, Coverage coverage, Share share) const;
  void fill_opaque_gradient(int y, int left, int right) const;
  float share_at_row(int y) const;

  Pixels target_;
  Paint paint_;
  Rect extent_;
  /// Red, green and blue up to 255, multiplied by the opacity; then the opacity up to 1.
  std::array<float, 4> start_;
  std::array<float, 4> change_;
};

}  // namespace parlor::media
