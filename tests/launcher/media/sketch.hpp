// Paints shapes for the tests, and measures what came out.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "media/paint/painter.hpp"

namespace sketch {

using namespace parlor;
using namespace parlor::media;

inline Layer layer_of(std::vector<Shape> shapes,
                      std::shared_ptr<const Artwork> artwork = launcher_artwork()) {
  return {std::make_shared<Frame>(Frame{std::move(shapes)}), {}, {}, std::move(artwork)};
}

/// On black, 200 logical pixels square.
inline Picture paint(const Layer& layer, float scale = 1) {
  return paint_picture({200, 200}, scale, black, std::vector{layer});
}
inline Picture paint(const Shape& shape, float scale = 1) {
  return paint(layer_of({shape}), scale);
}

/// The area that white covers, in native pixels.
inline double ink(const Picture& picture) {
  double sum = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) sum += picture.at(x, y).g / 255.0;
  }
  return sum;
}

/// Around every pixel that is not black.
inline Region inked(const Picture& picture) {
  Region region;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y) != black) region = region.joined({x, y, x + 1, y + 1});
    }
  }
  return region;
}

}  // namespace sketch
