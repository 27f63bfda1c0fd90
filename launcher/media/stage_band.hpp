// A few rows of a stage, with a depth and a colour for four samples in each pixel.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "media/stage_geometry.hpp"
#include "media/stage_lanes.hpp"
#include "media/stage_shadow.hpp"

namespace parlor::media::stage {

class Band {
 public:
  void begin(Region region, const Shadows& shadows);
  /// Returns the work done, in pixels.
  std::int64_t fill(const Triangle& triangle, std::span<const Corner> corners);
  /// Lays the shadows on what is already in `target`.
  void shade_backdrop(Pixels target) const;
  /// Averages each pixel's samples over `target`, and clears them for the next band.
  void resolve(Pixels target);

 private:
  struct Samples {
    Lanes depth = {1, 1, 1, 1};
    PixelLanes color = {};  ///< Multiplied by alpha.
  };

  std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y - region_.top) * region_.width() + (x - region_.left);
  }

  Region region_;
  Color shadow_;
  std::vector<Samples> samples_;
  std::vector<std::uint8_t> shade_;
};

}  // namespace parlor::media::stage
