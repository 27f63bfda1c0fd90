// Lays a paint's colour on runs of pixels. The loops are written for the compiler to vectorise.
#include "media/paint/brush.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::media {
namespace {

constexpr int dither_period = 16;

/// Between 0 and 1. Steps of 7/16 across and 3/16 down keep like values far apart.
float dither(int x, int y) {
  return (static_cast<float>((x * 7 + y * 3) & (dither_period - 1)) + 0.5F) / dither_period;
}

std::array<float, 4> premultiplied(Color color) {
  const float opacity = color.a / 255.0F;
  return {color.r * opacity, color.g * opacity, color.b * opacity, opacity};
}

Pixel channel(float value, int shift) {
  return static_cast<Pixel>(static_cast<int>(value)) << shift;
}

}  // namespace

Brush::Brush(Pixels target, const Paint& paint, Rect extent)
    : target_(target),
      paint_(paint),
      extent_{extent.x, extent.y, std::max(extent.w, 1.0F), std::max(extent.h, 1.0F)},
      start_(premultiplied(paint.color)),
      change_(premultiplied(paint.end_color)) {
  for (std::size_t i = 0; i < change_.size(); ++i) change_[i] -= start_[i];
}

float Brush::share_at_row(int y) const {
  return std::clamp((static_cast<float>(y) + 0.5F - extent_.y) / extent_.h, 0.0F, 1.0F);
}

template <class Coverage, class Share>
void Brush::shade(int y, int left, int right, Coverage coverage, Share share) const {
  Pixel* const row = target_.row(y);
  const auto start = start_;
  const auto change = change_;
  for (int x = left; x < right; ++x) {
    const float along = share(x);
    const float covered = coverage(x);
    const float kept = 1 - (start[3] + change[3] * along) * covered;
    const float noise = dither(x, y);
    const auto part = [&](int index, int shift) {
      const auto under = static_cast<float>(static_cast<int>(row[x] >> shift & 0xff));
      return channel(under * kept + (start[index] + change[index] * along) * covered + noise,
                     shift);
    };
    row[x] = opaque_bits | part(0, 16) | part(1, 8) | part(2, 0);
  }
}

template <class Coverage>
void Brush::lay(int y, int left, int right, Coverage coverage) const {
  if (paint_.shading == Shading::radial) {
    const float across = 2 / extent_.w;
    const float middle = extent_.center().x - 0.5F;
    const float down = (static_cast<float>(y) + 0.5F - extent_.center().y) * 2 / extent_.h;
    shade(y, left, right, coverage, [=](int x) {
      const float aside = (static_cast<float>(x) - middle) * across;
      return std::min(std::sqrt(aside * aside + down * down), 1.0F);
    });
  } else {
    const float share = paint_.shading == Shading::vertical ? share_at_row(y) : 0;
    shade(y, left, right, coverage, [=](int) { return share; });
  }
}

/// The row repeats with the dither, so most of it is copied.
void Brush::fill_opaque_gradient(int y, int left, int right) const {
  lay(y, left, std::min(right, left + dither_period), [](int) { return 1.0F; });
  Pixel* const run = target_.row(y) + left;
  for (int done = dither_period; done < right - left; done *= 2) {
    std::copy_n(run, std::min(done, right - left - done), run + done);
  }
}

void Brush::fill(int y, int left, int right, float coverage) const {
  if (coverage <= 0 || left >= right) return;
  const bool opaque = coverage >= 1 && paint_.color.a == 255;
  if (opaque && paint_.shading == Shading::flat) {
    std::fill(target_.row(y) + left, target_.row(y) + right, pixel_of(paint_.color));
  } else if (opaque && paint_.shading == Shading::vertical && paint_.end_color.a == 255) {
    fill_opaque_gradient(y, left, right);
  } else {
    lay(y, left, right, [=](int) { return coverage; });
  }
}

void Brush::blend(int y, int left, int right, const float* coverage) const {
  lay(y, left, right, [=](int x) { return coverage[x - left]; });
}

}  // namespace parlor::media
