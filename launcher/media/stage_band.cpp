// A few rows of a stage, with a depth and a colour for four samples in each pixel.
#include "media/stage_band.hpp"

#include "media/stage_edges.hpp"
#include "media/stage_light.hpp"

namespace parlor::media::stage {
namespace {

// The samples lie on a turned grid, so that a nearly level or upright edge still gets four steps.
//
//   . 0 . .
//   . . . 1
//   2 . . .
//   . . 3 .
constexpr Lanes sample_x = {0.375F, 0.875F, 0.125F, 0.625F};
constexpr Lanes sample_y = {0.125F, 0.375F, 0.625F, 0.875F};

/// Every other byte of a pixel, as in `mix`.
constexpr Pixel channel_pair = 0x00ff00ff;
constexpr Pixel opaque_alpha = 0xff000000;

/// `top`, which is multiplied by its alpha, over one pixel or over four.
template <class Under>
Under covered(Under under, Pixel top) {
  const Pixel alpha = top >> 24;
  const Pixel rest = 256 - alpha - (alpha >> 7);
  const Under red_blue = (under & channel_pair) * rest >> 8 & channel_pair;
  const Under alpha_green = (under >> 8 & channel_pair) * rest & ~channel_pair;
  return (red_blue | alpha_green) + top;
}

Pixel average(PixelLanes samples) {
  const auto mean = [](PixelLanes pairs) {
    return (pairs[0] + pairs[1] + pairs[2] + pairs[3]) >> 2 & channel_pair;
  };
  return mean(samples & channel_pair) | mean(samples >> 8 & channel_pair) << 8;
}

/// The colour of a triangle where its corners have these weights on the screen. A pixel's centre
/// may lie just outside the triangle, and then takes the colour at the edge.
Lanes color_at(const Corner& a, const Corner& b, const Corner& c, Lanes weights) {
  weights = highest(weights, all(1e-12F)) * Lanes{a.place[3], b.place[3], c.place[3], 0};
  weights /= weights[0] + weights[1] + weights[2];
  return Lighting::shone(a.color * weights[0] + b.color * weights[1] + c.color * weights[2],
                         a.glint * weights[0] + b.glint * weights[1] + c.glint * weights[2]);
}

}  // namespace

void Band::begin(Region region, const Shadows& shadows) {
  region_ = region;
  shadow_ = shadows.color();
  const auto size = static_cast<std::size_t>(region.area());
  samples_.resize(std::max(samples_.size(), size));
  shade_.resize(samples_.size());
  for (int y = region.top; y < region.bottom; ++y) {
    shadows.read_row(y, region.left,
                     std::span(shade_).subspan(offset(region.left, y), region.width()));
  }
}

std::int64_t Band::fill(const Triangle& triangle, std::span<const Corner> corners) {
  const Corner a = corners[triangle.corners[0]];
  const Corner b = corners[triangle.corners[1]];
  const Corner c = corners[triangle.corners[2]];
  const Region bounds = bounds_of(a.place, b.place, c.place, region_);
  const Edges edges(a.place, b.place, c.place);
  const Lanes depth_per_weight =
      (Lanes{0, b.place[2], c.place[2], 0} - a.place[2]) / doubled_area(a.place, b.place, c.place);
  const Pixel shadow = pixel_of(shadow_) | opaque_alpha;

  std::int64_t work = 0;
  for (int y = bounds.top; y < bounds.bottom; ++y) {
    const auto [first, last] = edges.columns(y, bounds.left, bounds.right);
    work += 1 + std::max(0, last - first);
    const Lanes ys = static_cast<float>(y) + sample_y;
    const Lanes row_a = edges.per_y[0] * (ys - edges.origin_y[0]);
    const Lanes row_b = edges.per_y[1] * (ys - edges.origin_y[1]);
    const Lanes row_c = edges.per_y[2] * (ys - edges.origin_y[2]);
    std::size_t at = offset(first, y);
    for (int x = first; x < last; ++x, ++at) {
      const Lanes xs = static_cast<float>(x) + sample_x;
      const Lanes of_a = edges.per_x[0] * (xs - edges.origin_x[0]) + row_a;
      const Lanes of_b = edges.per_x[1] * (xs - edges.origin_x[1]) + row_b;
      const Lanes of_c = edges.per_x[2] * (xs - edges.origin_x[2]) + row_c;
      const Lanes depth = a.place[2] + of_b * depth_per_weight[1] + of_c * depth_per_weight[2];
      Samples& samples = samples_[at];
      const IntLanes seen = (of_a >= edges.least[0]) & (of_b >= edges.least[1]) &
                            (of_c >= edges.least[2]) & (depth < samples.depth);
      if (!any(seen)) continue;

      const Lanes weights = edges.at(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
      Pixel color = packed(color_at(a, b, c, weights));
      if (triangle.translucent) {
        samples.color = seen ? covered(samples.color, color) : samples.color;
        continue;
      }
      if (triangle.on_floor) color = mix(color, shadow, shade_[at]);
      samples.color = seen ? PixelLanes{} + (color | opaque_alpha) : samples.color;
      samples.depth = seen ? depth : samples.depth;
    }
  }
  return work;
}

void Band::shade_backdrop(Pixels target) const {
  const Pixel shadow = pixel_of(shadow_) | opaque_alpha;
  const std::uint8_t* weight = shade_.data();
  for (int y = region_.top; y < region_.bottom; ++y) {
    for (Pixel& pixel : std::span(target.row(y) + region_.left, region_.width())) {
      if (*weight != 0) pixel = mix(pixel, shadow, *weight);
      ++weight;
    }
  }
}

void Band::resolve(Pixels target) {
  Samples* samples = samples_.data();
  for (int y = region_.top; y < region_.bottom; ++y) {
    for (Pixel& pixel : std::span(target.row(y) + region_.left, region_.width())) {
      if (any(samples->color)) {
        pixel = covered(pixel, average(samples->color));
        *samples = {};
      }
      ++samples;
    }
  }
}

}  // namespace parlor::media::stage
