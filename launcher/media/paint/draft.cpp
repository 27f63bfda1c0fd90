// A smaller picture, in which the moving part of a large stage is painted and then enlarged.
#include "media/paint/draft.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <vector>

namespace parlor::media {
namespace {

using FourPixels = Pixel __attribute__((vector_size(16)));
/// Two channels to a lane: those of four pixels, or a weight for each pair.
using ChannelPairs = std::uint16_t __attribute__((vector_size(16)));

constexpr int greatest_reduction = 4;

/// As `mix`, for four pixels at once.
FourPixels mix_four(FourPixels under, FourPixels over, ChannelPairs weight) {
  const auto from = std::bit_cast<ChannelPairs>(under);
  const auto to = std::bit_cast<ChannelPairs>(over);
  const ChannelPairs rest = 256 - weight;
  const ChannelPairs low = (from & 0xff) * rest + (to & 0xff) * weight;
  const ChannelPairs high = (from >> 8) * rest + (to >> 8) * weight;
  return std::bit_cast<FourPixels>(low >> 8 | (high & 0xff00));
}

/// The pixels that lie between the centres of two of the draft's are a span. This is the weight of
/// the second in the span's pixel number `step`, out of 256.
std::uint16_t weight_at(int step, int reduction) {
  return static_cast<std::uint16_t>((2 * step + 1 - reduction % 2) * 128 / reduction);
}

/// Span number n follows the centre of the draft's pixel n - 1, and begins at this pixel.
int start_of_span(int span, int reduction) { return (span - 1) * reduction + reduction / 2; }
int span_at(int pixel, int reduction) { return (pixel + reduction - reduction / 2) / reduction; }

/// Fills `wide` from the start of span `first` to the end of span `last`, and a little beyond.
void widen(const Pixel* row, int width, int first, int last, int reduction, Pixel* wide) {
  ChannelPairs weights{};
  for (int lane = 0; lane < 2 * reduction; ++lane) weights[lane] = weight_at(lane / 2, reduction);
  for (int span = first; span <= last; ++span, wide += reduction) {
    const FourPixels four = mix_four(FourPixels{} + row[std::max(span - 1, 0)],
                                     FourPixels{} + row[std::min(span, width - 1)], weights);
    std::memcpy(wide, &four, sizeof four);
  }
}

void mix_rows(const Pixel* upper, const Pixel* lower, std::uint16_t weight, int count, Pixel* to) {
  const auto mixed = [&](int at) {
    std::array<FourPixels, 2> both{};
    std::memcpy(both.data(), upper + at, sizeof(FourPixels));
    std::memcpy(&both[1], lower + at, sizeof(FourPixels));
    return mix_four(both[0], both[1], ChannelPairs{} + weight);
  };
  int at = 0;
  for (; at + 4 <= count; at += 4) {
    const FourPixels four = mixed(at);
    std::memcpy(to + at, &four, sizeof four);
  }
  const FourPixels rest = mixed(at);
  std::memcpy(to + at, &rest, sizeof(Pixel) * (count - at));
}

}  // namespace

int StageDraft::reduction_for(Region stage) {
  constexpr std::int64_t most_without = 2'000'000;  // More than the board of a 1920x1080 screen.
  constexpr double fewest_pixels = 300'000;
  if (stage.area() <= most_without) return 1;
  const auto times = static_cast<int>(std::sqrt(static_cast<double>(stage.area()) / fewest_pixels));
  return std::min(times, greatest_reduction);
}

Pixels StageDraft::begin(Pixels target, std::span<const Region> regions, int reduction) {
  reduction_ = reduction;
  const Region whole = target.bounds().reduced(reduction);
  if (picture_.pixels().bounds() != whole) picture_ = Picture(whole.width(), whole.height());
  const Pixels draft = picture_.pixels();
  // Enlarging reads one pixel beyond a region. Those that no region paints are in the target.
  const auto copy = [&](Region part) {
    part = part.overlap(whole);
    for (int y = part.top; y < part.bottom; ++y) {
      const Pixel* const row =
          target.row(std::min(y * reduction + reduction / 2, target.height - 1));
      for (int x = part.left; x < part.right; ++x) {
        draft.row(y)[x] = row[std::min(x * reduction + reduction / 2, target.width - 1)];
      }
    }
  };
  for (const Region region : regions) {
    const auto [left, top, right, bottom] = region.reduced(reduction);
    copy({left - 1, top - 1, right + 1, top});
    copy({left - 1, top, left, bottom});
    copy({right, top, right + 1, bottom});
    copy({left - 1, bottom, right + 1, bottom + 1});
  }
  return draft;
}

void StageDraft::enlarge(Pixels target, Region region) const {
  const int first = span_at(region.left, reduction_);
  const int last = span_at(region.right - 1, reduction_);
  const int skipped = region.left - start_of_span(first, reduction_);
  std::vector<Pixel> upper(static_cast<std::size_t>(last - first + 1) * reduction_ + 4);
  std::vector<Pixel> lower = upper;
  const auto take_row = [&](int row) {
    upper.swap(lower);
    widen(picture_.row(std::clamp(row, 0, picture_.height() - 1)), picture_.width(), first, last,
          reduction_, lower.data());
  };
  int span = span_at(region.top, reduction_);
  take_row(span - 1);
  for (int y = region.top; y < region.bottom; ++span) {
    take_row(span);
    const int start = start_of_span(span, reduction_);
    for (; y < std::min(start + reduction_, region.bottom); ++y) {
      Pixel* const row = target.row(y) + region.left;
      if (const std::uint16_t weight = weight_at(y - start, reduction_); weight == 0) {
        std::copy_n(&upper[skipped], region.width(), row);
      } else {
        mix_rows(&upper[skipped], &lower[skipped], weight, region.width(), row);
      }
    }
  }
}

Mark reduced(Mark mark, int times) {
  const float share = 1 / static_cast<float>(times);
  Shape& shape = mark.shape;
  Rect& box = shape.box;
  mark.bounds = mark.bounds.reduced(times);
  for (float* length : {&box.x, &box.y, &box.w, &box.h, &shape.radius, &shape.hole,
                        &shape.paint.stroke, &shape.paint.blur, &shape.style.size}) {
    *length *= share;
  }
  for (Point& point : shape.points) point = point * share;
  if (shape.form == Form::text) {
    box.y = std::round(box.y);
    shape.style.size = std::max(shape.style.size, 1.0F);
  } else if (shape.form == Form::image) {
    box = {std::round(box.x), std::round(box.y), std::round(box.w), std::round(box.h)};
    mark.bounds = mark.bounds.overlap(Region::nearest(box));
  }
  return mark;
}

}  // namespace parlor::media
