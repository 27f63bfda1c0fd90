// Soft shadows on a stage's floor: outlines on a coarse grid over the screen, blurred.
#pragma once

#include <cstdint>
#include <vector>

#include "media/stage/lanes.hpp"

namespace parlor::media::stage {

class Shadows {
 public:
  /// How far a shadow may spread beyond its outline, in pixels.
  static float spread(Rect box) { return std::max({1.0F, box.w, box.h}) * margin / across; }

  void begin(Rect box, Color color);
  /// Darkens a triangle given in pixels, if it is anticlockwise and so faces the light.
  void cast(Lanes a, Lanes b, Lanes c, float opacity);
  /// Call once, after the last `cast`.
  void soften();

  /// `pixel`, which is at (x, y), with the shadow on it.
  Pixel darkened(Pixel pixel, int x, int y) const;
  /// The same for a whole region.
  void darken(Pixels target, Region region) const;

 private:
  /// Cells along the longer side of the box, so the softness is the same at any size.
  static constexpr int across = 224;
  /// Cells around the box, for shadows whose blur reaches into it.
  static constexpr int margin = 8;
  static constexpr int side = across + 2 * margin;

  void blur_and_transpose();
  /// Where the centre of a pixel is on the grid, along the axis that has that `origin`.
  float cell_at(int pixel, float origin) const;
  /// The darkness of one column of cells at a height between two rows.
  float between_rows(int column, float row) const;
  Pixel shaded(Pixel pixel, float darkness) const;

  Point origin_;
  float cells_per_pixel_ = 1;
  Color color_;
  std::int64_t budget_ = 0;
  std::vector<float> cells_;
  std::vector<float> spare_;
};

}  // namespace parlor::media::stage
