// A few rows of a stage, with a depth and a colour for four samples in each pixel.
#include "media/stage_band.hpp"

#include <utility>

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

template <class Four>
Four chosen(IntLanes truths, Four yes, Four no) {
  return std::bit_cast<Four>((truths & std::bit_cast<IntLanes>(yes)) |
                             (~truths & std::bit_cast<IntLanes>(no)));
}

Pixel average(PixelLanes samples) {
  const auto mean = [](PixelLanes pairs) {
    return (pairs[0] + pairs[1] + pairs[2] + pairs[3]) >> 2 & channel_pair;
  };
  return mean(samples & channel_pair) | mean(samples >> 8 & channel_pair) << 8;
}

/// The colour of a triangle where its corners have these weights in the world. A pixel's centre
/// may lie just outside the triangle, and then takes the colour at the edge.
Lanes color_at(const Corner& a, const Corner& b, const Corner& c, Lanes weights) {
  weights = highest(weights, all(1e-20F));
  weights /= weights[0] + weights[1] + weights[2];
  return Lighting::shone(a.color * weights[0] + b.color * weights[1] + c.color * weights[2],
                         a.glint * weights[0] + b.glint * weights[1] + c.glint * weights[2]);
}

}  // namespace

void Band::begin(Region region) {
  region_ = region;
  samples_.resize(std::max(samples_.size(), static_cast<std::size_t>(region.area())));
  fragments_.resize(samples_.size() + 1);
  drawn_runs_.assign(region.width() / run_width + 1, 0);
}

/// `depths` has the first corner's depth, then what each unit of the other two's weights adds.
///
/// Most triangles are a few pixels across, and a branch on each pixel would be guessed wrong half
/// the time. So every pixel is listed, and the next overwrites it if it was not seen.
std::span<const Band::Fragment> Band::cover(const Edges& edges, Lanes depths, Region bounds,
                                            bool hides) {
  constexpr int narrow = 8;  // Up to this width, finding a row's ends costs more than it saves.
  const IntLanes writes_depth = IntLanes{} - (hides ? 1 : 0);
  Fragment* next = fragments_.data();
  for (int y = bounds.top; y < bounds.bottom; ++y) {
    const auto [first, last] = bounds.width() <= narrow
                                   ? std::pair{bounds.left, bounds.right}
                                   : edges.columns(y, bounds.left, bounds.right);
    work_ += 1 + std::max(0, last - first);
    const Lanes ys = static_cast<float>(y) + sample_y;
    const Lanes row_a = edges.per_y[0] * (ys - edges.origin_y[0]);
    const Lanes row_b = edges.per_y[1] * (ys - edges.origin_y[1]);
    const Lanes row_c = edges.per_y[2] * (ys - edges.origin_y[2]);
    Lanes xs = static_cast<float>(first) + sample_x;
    Samples* samples = samples_.data() + offset(first, y);
    for (int x = first; x < last; ++x, ++samples, xs += 1) {
      const Lanes of_a = edges.per_x[0] * (xs - edges.origin_x[0]) + row_a;
      const Lanes of_b = edges.per_x[1] * (xs - edges.origin_x[1]) + row_b;
      const Lanes of_c = edges.per_x[2] * (xs - edges.origin_x[2]) + row_c;
      const Lanes depth = depths[0] + of_b * depths[1] + of_c * depths[2];
      const IntLanes seen = (of_a >= edges.least[0]) & (of_b >= edges.least[1]) &
                            (of_c >= edges.least[2]) & (depth < samples->depth);
      samples->depth = chosen(seen & writes_depth, depth, samples->depth);
      *next = {seen, x, y};
      next += any(seen) ? 1 : 0;
    }
  }
  return {fragments_.data(), next};
}

std::int64_t Band::fill(const Triangle& triangle, std::span<const Corner> corners,
                        const Shadows& shadows) {
  const Corner& a = corners[triangle.corners[0]];
  const Corner& b = corners[triangle.corners[1]];
  const Corner& c = corners[triangle.corners[2]];
  const Region bounds = bounds_of(a.place, b.place, c.place, region_);
  const Edges edges(a.place, b.place, c.place);
  const float per_weight = 1 / doubled_area(a.place, b.place, c.place);
  const Lanes depths{a.place[2], (b.place[2] - a.place[2]) * per_weight,
                     (c.place[2] - a.place[2]) * per_weight};
  const Lanes nearness{a.place[3], b.place[3], c.place[3]};

  for (const auto& [seen, x, y] : cover(edges, depths, bounds, !triangle.translucent)) {
    const Lanes weights = edges.at(static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F);
    Pixel color = packed(color_at(a, b, c, weights * nearness));
    PixelLanes& samples = samples_[offset(x, y)].color;
    if (triangle.translucent) {
      samples = chosen(seen, covered(samples, color), samples);
    } else {
      if (triangle.on_floor) color = shadows.darkened(color, x, y);
      samples = chosen(seen, PixelLanes{} + (color | opaque_alpha), samples);
    }
    drawn_runs_[static_cast<unsigned>(x - region_.left) / run_width] = 1;
  }
  return std::exchange(work_, 0);
}

void Band::resolve(Pixels target) {
  for (int y = region_.top; y < region_.bottom; ++y) {
    Pixel* const pixels = target.row(y) + region_.left;
    Samples* const samples = &samples_[offset(region_.left, y)];
    for (int start = 0; start < region_.width(); start += run_width) {
      if (drawn_runs_[start / run_width] == 0) continue;
      const int end = std::min(start + run_width, region_.width());
      for (int x = start; x < end; ++x) {
        pixels[x] = covered(pixels[x], average(samples[x].color));
        samples[x] = {};
      }
    }
  }
}

}  // namespace parlor::media::stage
