// A few rows of a stage, with a depth and a colour for four samples in each pixel.
#include "media/stage/band.hpp"

#include <array>
#include <utility>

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

/// A triangle's colours, with the highlight, at the centres of four pixels. A centre that lies just
/// outside the triangle takes the colour at the edge.
PixelLanes colors_at(const std::array<Corner, 3>& corners, const Edges& edges, Lanes xs, Lanes ys) {
  const auto weight = [&](int corner) {
    const Lanes on_screen = edges.per_x[corner] * (xs - edges.origin_x[corner]) +
                            edges.per_y[corner] * (ys - edges.origin_y[corner]);
    return highest(on_screen * corners[corner].place[3], all(1e-20F));
  };
  const Lanes per_weight = 1 / (weight(0) + weight(1) + weight(2));
  const Lanes of_b = weight(1) * per_weight;
  const Lanes of_c = weight(2) * per_weight;
  const auto mixed = [&](Lanes Corner::*value, int lane) {
    const Lanes first = corners[0].*value;
    return first[lane] + (corners[1].*value - first)[lane] * of_b +
           (corners[2].*value - first)[lane] * of_c;
  };

  Lanes nearness = all(1);
  for (int axis = 0; axis < 3; ++axis)
    nearness -= mixed(&Corner::glint, axis) * mixed(&Corner::glint, axis);
  nearness = highest(nearness, all(0));
  const Lanes shine = nearness * nearness * nearness * corners[0].glint[3];

  const Lanes alpha = mixed(&Corner::color, 3);
  const auto byte = [](Lanes value) {
    return std::bit_cast<PixelLanes>(__builtin_convertvector(value + 0.5F, IntLanes));
  };
  const auto channel = [&](int lane) {
    const Lanes color = mixed(&Corner::color, lane);
    return byte(color + (alpha - color) * shine) << 8 * lane;
  };
  return channel(0) | channel(1) | channel(2) | byte(alpha) << 24;
}

}  // namespace

void Band::begin(Region region, int reduction) {
  region_ = region;
  reduction_ = reduction;
  const float share = 1 / static_cast<float>(reduction);
  shrink_ = Lanes{share, share, 1, 1};
  samples_.resize(std::max(samples_.size(), static_cast<std::size_t>(region.area())));
  fragments_.resize(samples_.size() + 4);
  drawn_runs_.assign(region.width() / run_width + 1, 0);
}

/// `depths` has the first corner's depth, then what each unit of the other two's weights adds.
///
/// Most triangles are a few pixels across, and a branch on each pixel would be guessed wrong half
/// the time. So every pixel is listed, and the next overwrites it if it was not seen.
std::span<const Band::Fragment> Band::cover(const Edges& edges, Lanes depths, Region bounds,
                                            bool hides) {
  constexpr int narrow = 4;  // Up to this width, finding a row's ends costs more than it saves.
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

inline void Band::paint(const Fragment& fragment, Pixel color, const Triangle& triangle,
                        const Shadows& shadows) {
  const auto& [seen, x, y] = fragment;
  PixelLanes& samples = samples_[offset(x, y)].color;
  if (triangle.translucent) {
    samples = chosen(seen, covered(samples, color), samples);
  } else {
    if (triangle.on_floor) color = shadows.darkened(color, x, y, reduction_);
    samples = chosen(seen, PixelLanes{} + (color | opaque_alpha), samples);
  }
  drawn_runs_[static_cast<unsigned>(x - region_.left) / run_width] = 1;
}

std::int64_t Band::fill(const Triangle& triangle, std::span<const Corner> corners,
                        const Shadows& shadows) {
  const std::array own{corners[triangle.corners[0]], corners[triangle.corners[1]],
                       corners[triangle.corners[2]]};
  const Lanes a = own[0].place * shrink_;
  const Lanes b = own[1].place * shrink_;
  const Lanes c = own[2].place * shrink_;
  const Edges edges(a, b, c);
  const float per_weight = 1 / doubled_area(a, b, c);
  const Lanes depths{a[2], (b[2] - a[2]) * per_weight, (c[2] - a[2]) * per_weight};
  const auto found = cover(edges, depths, bounds_of(a, b, c, region_), !triangle.translucent);

  // The last four may run on into stale fragments, whose colours are not used.
  for (std::size_t first = 0; first < found.size(); first += 4) {
    const Fragment* four = &found[first];
    const auto centers = [&](int Fragment::*axis) {
      const IntLanes whole{four[0].*axis, four[1].*axis, four[2].*axis, four[3].*axis};
      return __builtin_convertvector(whole, Lanes) + 0.5F;
    };
    const PixelLanes colors = colors_at(own, edges, centers(&Fragment::x), centers(&Fragment::y));
    for (std::size_t n = 0; n < 4 && first + n < found.size(); ++n) {
      paint(four[n], colors[n], triangle, shadows);
    }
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
