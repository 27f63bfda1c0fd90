// A few rows of a stage, with a depth and a colour for four samples in each pixel.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "media/stage/edges.hpp"
#include "media/stage/geometry.hpp"
#include "media/stage/lanes.hpp"
#include "media/stage/shadow.hpp"

namespace parlor::media::stage {

class Band {
 public:
  /// `region` is of a picture that is `reduction` times smaller than the screen.
  void begin(Region region, int reduction);
  /// Returns the work done, in pixels.
  std::int64_t fill(const Triangle& triangle, std::span<const Corner> corners,
                    const Shadows& shadows);
  /// Averages each pixel's samples over `target`, and clears them for the next band.
  void resolve(Pixels target);

 private:
  struct Samples {
    Lanes depth = {1, 1, 1, 1};
    PixelLanes color = {};  ///< Multiplied by alpha.
  };

  /// The samples of one pixel that a triangle covers and is the nearest thing in.
  struct Fragment {
    IntLanes seen;
    int x;
    int y;
  };

  /// Columns are marked as drawn in by runs of this many, and `resolve` passes over the rest.
  static constexpr int run_width = 16;

  std::span<const Fragment> cover(const Edges& edges, Lanes depths, Region bounds, bool hides);
  void paint(const Fragment& fragment, Pixel color, const Triangle& triangle,
             const Shadows& shadows);

  std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y - region_.top) * region_.width() + (x - region_.left);
  }

  Region region_;
  int reduction_ = 1;
  Lanes shrink_{};  ///< From a place on the screen to one in the picture.
  std::vector<Samples> samples_;
  std::vector<Fragment> fragments_;
  std::vector<std::uint8_t> drawn_runs_;
  std::int64_t work_ = 0;
};

}  // namespace parlor::media::stage
