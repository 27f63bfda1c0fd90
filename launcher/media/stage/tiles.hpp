// An area of any outline, kept as the tiles of a grid that it touches.
#pragma once

#include <cstdint>
#include <vector>

#include "media/pixels.hpp"

namespace parlor::media {

class Tiles {
 public:
  Tiles() = default;
  /// Empty, over a picture with those bounds. A tile's sides are multiples of `grain`.
  explicit Tiles(Region picture, int grain = 1);

  void add(Region region);
  /// Separate regions that hold all that was added, and nothing outside its bounding box.
  std::vector<Region> regions() const;

 private:
  Region picture_;
  int tile_width_ = 1;
  int tile_height_ = 1;
  int columns_ = 0;
  Region extent_;
  std::vector<std::uint8_t> touched_;
};

}  // namespace parlor::media
