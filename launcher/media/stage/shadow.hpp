// Soft shadows on a stage's floor: outlines on a coarse grid over the screen, blurred.
#pragma once

#include <cstdint>
#include <vector>

#include "media/stage/lanes.hpp"
#include "media/stage/tiles.hpp"

namespace parlor::media::stage {

/// The cells of the grid that one model hides from the light.
struct Silhouette {
  /// From `first` to just before `end`, in one row.
  struct Run {
    std::uint8_t row = 0;
    std::uint8_t first = 0;
    std::uint8_t end = 0;
  };

  std::vector<Run> runs;
  std::int64_t cost = 0;  ///< The cells that were visited to find it.
};

class Shadows {
 public:
  /// `spent` is the cost of the silhouettes that are kept from earlier frames.
  void begin(Rect box, Color color, std::int64_t spent);

  /// Adds a triangle given in pixels to the next silhouette, if it is anticlockwise and so faces
  /// the light.
  void cast(Lanes a, Lanes b, Lanes c);
  /// What has been cast since the last call.
  Silhouette take_silhouette();
  /// Adds every pixel that the silhouette can darken, as far as it is in `clip`.
  void add_reach(const Silhouette& silhouette, Region clip, Tiles& to) const;

  void lay(const Silhouette& silhouette, float opacity);
  /// Call once, after the last `lay`.
  void soften();

  /// `pixel` with the shadow on it. It is at (x, y) in a picture that is `reduction` times smaller
  /// than the screen.
  Pixel darkened(Pixel pixel, int x, int y, int reduction) const;
  /// The same for a whole region.
  void darken(Pixels target, Region region, int reduction) const;

 private:
  /// Cells along the longer side of the box, so the softness is the same at any size.
  static constexpr int across = 224;
  /// Cells around the box, for shadows whose blur reaches into it.
  static constexpr int margin = 8;
  static constexpr int side = across + 2 * margin;

  void blur_and_transpose();
  /// Where the centre of a pixel is on the grid, along the axis that has that `origin`.
  float cell_at(int pixel, int reduction, float origin) const;
  /// The darkness of one column of cells at a height between two rows.
  float between_rows(int column, float row) const;

  Point origin_;
  float cells_per_pixel_ = 1;
  Color color_;
  std::int64_t budget_ = 0;
  std::int64_t cost_ = 0;  ///< Of the next silhouette.
  std::vector<std::uint8_t> hidden_ = std::vector<std::uint8_t>(std::size_t{side} * side);
  Region hidden_bounds_;
  std::vector<float> cells_;
  std::vector<float> spare_;
};

}  // namespace parlor::media::stage
