// An area of any outline, kept as the tiles of a grid that it touches.
#include "media/stage/tiles.hpp"

#include <algorithm>

namespace parlor::media {

// Tiles are tall, because a triangle is set up again for each region that it lies in, and tiles
// side by side make one region.
Tiles::Tiles(Region picture, int grain)
    : picture_(picture),
      tile_width_(8 * grain),
      tile_height_(32 * grain),
      columns_(picture.right / tile_width_ + 1) {}

void Tiles::add(Region region) {
  region = region.overlap(picture_);
  if (region.empty()) return;
  touched_.resize(static_cast<std::size_t>(columns_) * (picture_.bottom / tile_height_ + 1));
  extent_ = extent_.joined(region);
  const int first = region.left / tile_width_;
  const int count = (region.right - 1) / tile_width_ + 1 - first;
  for (int row = region.top / tile_height_; row * tile_height_ < region.bottom; ++row) {
    std::fill_n(&touched_[row * columns_ + first], count, 1);
  }
}

std::vector<Region> Tiles::regions() const {
  std::vector<Region> found;
  for (int row = extent_.top / tile_height_; row * tile_height_ < extent_.bottom; ++row) {
    const std::uint8_t* const tiles = &touched_[static_cast<std::size_t>(row) * columns_];
    const std::uint8_t* const end = tiles + columns_;
    for (const auto* from = std::find(tiles, end, 1); from != end;) {
      const auto* const to = std::find(from, end, 0);
      const Region run =
          extent_.overlap({static_cast<int>(from - tiles) * tile_width_, row * tile_height_,
                           static_cast<int>(to - tiles) * tile_width_, (row + 1) * tile_height_});
      const auto above = std::ranges::find_if(found, [&](Region other) {
        return other.bottom == run.top && other.left == run.left && other.right == run.right;
      });
      if (above == found.end()) {
        found.push_back(run);
      } else {
        above->bottom = run.bottom;
      }
      from = std::find(to, end, 1);
    }
  }
  return found;
}

}  // namespace parlor::media
