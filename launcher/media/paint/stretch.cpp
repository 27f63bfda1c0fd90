// Draws a decoded image.
#include "media/paint/stretch.hpp"

#include <algorithm>
#include <vector>

namespace parlor::media {
namespace {

/// Two neighbouring rows or columns of a picture, and the second one's weight out of 256.
struct Between {
  Between(int pixel, float start, float shown, int length) {
    const float at =
        (static_cast<float>(pixel) + 0.5F - start) * (static_cast<float>(length) / shown) - 0.5F;
    const auto fixed = static_cast<int>(std::clamp(at, 0.0F, static_cast<float>(length - 1)) * 256);
    first = fixed / 256;
    second = std::min(first + 1, length - 1);
    weight = fixed % 256;
  }

  int first;
  int second;
  std::uint32_t weight;
};

Pixel tinted_over(Pixel under, Pixel premultiplied, Color tint) {
  // Most of an image is either clear or solid.
  if (premultiplied == 0) return under;
  if (premultiplied >= opaque_bits && tint == white) return premultiplied;
  const std::uint32_t kept = 255 * 255 - (premultiplied >> 24) * tint.a;
  const auto part = [&](int shift, std::uint32_t filter) {
    const std::uint32_t sum =
        (under >> shift & 0xff) * kept + (premultiplied >> shift & 0xff) * filter * tint.a;
    return std::min<std::uint32_t>((sum + 255 * 255 / 2) / (255 * 255), 255) << shift;
  };
  return opaque_bits | part(16, tint.r) | part(8, tint.g) | part(0, tint.b);
}

/// Pixel for pixel.
void lay(Pixels target, Region clip, const Picture& picture, Region place, Color tint) {
  for (int y = clip.top; y < clip.bottom; ++y) {
    const Pixel* const row = picture.row(y - place.top);
    for (int x = clip.left; x < clip.right; ++x) {
      target.row(y)[x] = tinted_over(target.row(y)[x], row[x - place.left], tint);
    }
  }
}

}  // namespace

void stretch(Pixels target, Region clip, const Picture& picture, Rect box, Color tint) {
  if (box.w == static_cast<float>(picture.width()) &&
      box.h == static_cast<float>(picture.height())) {
    return lay(target, clip, picture, Region::nearest(box), tint);
  }
  std::vector<Between> columns;
  columns.reserve(clip.width());
  for (int x = clip.left; x < clip.right; ++x)
    columns.emplace_back(x, box.x, box.w, picture.width());
  for (int y = clip.top; y < clip.bottom; ++y) {
    const Between rows(y, box.y, box.h, picture.height());
    const Pixel* const upper = picture.row(rows.first);
    const Pixel* const lower = picture.row(rows.second);
    Pixel* pixel = target.row(y) + clip.left;
    for (const auto [left, right, weight] : columns) {
      const Pixel sample = mix(mix(upper[left], upper[right], weight),
                               mix(lower[left], lower[right], weight), rows.weight);
      *pixel = tinted_over(*pixel, sample, tint);
      ++pixel;
    }
  }
}

}  // namespace parlor::media
