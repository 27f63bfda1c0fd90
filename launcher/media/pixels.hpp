// The pixel buffer that everything is drawn into.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <parlor/geometry.hpp>

namespace parlor::media {

/// An sRGB pixel. What is drawn on is always opaque.
///
///   31    24 23    16 15     8 7      0
///   | alpha |   red  |  green |  blue  |
using Pixel = std::uint32_t;

inline constexpr Pixel opaque_bits = 0xff000000;

constexpr Pixel pixel_of(Color color) {
  return Pixel{color.a} << 24 | Pixel{color.r} << 16 | Pixel{color.g} << 8 | color.b;
}
constexpr Color color_of(Pixel pixel) { return rgb(pixel); }

/// `over` on top of `under`, with a weight from 0 to 256. Two channels share each multiplication:
///
///   | 00000000 rrrrrrrr | 00000000 bbbbbbbb |  times a weight leaves each in its own half.
constexpr Pixel mix(Pixel under, Pixel over, std::uint32_t weight) {
  constexpr Pixel pair = 0x00ff00ff;
  constexpr Pixel half = 0x00800080;
  const std::uint32_t rest = 256 - weight;
  const Pixel red_blue = (under & pair) * rest + (over & pair) * weight + half;
  const Pixel alpha_green = (under >> 8 & pair) * rest + (over >> 8 & pair) * weight + half;
  return (red_blue >> 8 & pair) | (alpha_green & ~pair);
}

/// Whole pixels: `left` and `top` are inside, `right` and `bottom` just outside.
struct Region {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  friend constexpr bool operator==(Region, Region) = default;

  /// Every pixel that `area` touches. Any floats will do.
  static Region covering(Rect area) {
    return {whole(std::floor(area.x)), whole(std::floor(area.y)), whole(std::ceil(area.right())),
            whole(std::ceil(area.bottom()))};
  }
  /// `area` with its edges moved to the nearest pixel boundaries.
  static Region nearest(Rect area) {
    return {whole(std::round(area.x)), whole(std::round(area.y)), whole(std::round(area.right())),
            whole(std::round(area.bottom()))};
  }
  /// A coordinate as an integer, kept far from overflow. Not-a-number gives the lowest.
  static constexpr int whole(float value) {
    constexpr float far = 1 << 24;
    return static_cast<int>(value > -far ? std::min(value, far) : -far);
  }

  constexpr int width() const { return right - left; }
  constexpr int height() const { return bottom - top; }
  constexpr bool empty() const { return right <= left || bottom <= top; }
  constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{width()} * height(); }
  constexpr Region overlap(Region with) const {
    return {std::max(left, with.left), std::max(top, with.top), std::min(right, with.right),
            std::min(bottom, with.bottom)};
  }
  constexpr bool touches(Region other) const { return !overlap(other).empty(); }
  /// The pixels that it touches in a picture `times` smaller. It is not negative.
  constexpr Region reduced(int times) const {
    return {left / times, top / times, (right + times - 1) / times, (bottom + times - 1) / times};
  }
  /// The smallest region that holds both.
  constexpr Region joined(Region with) const {
    if (empty() || with.empty()) return empty() ? with : *this;
    return {std::min(left, with.left), std::min(top, with.top), std::max(right, with.right),
            std::max(bottom, with.bottom)};
  }
};

/// Rows of pixels that something else owns: a window, or a Picture.
struct Pixels {
  Pixel* data = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;  ///< Pixels from one row to the next.

  friend constexpr bool operator==(Pixels, Pixels) = default;

  constexpr Region bounds() const { return {0, 0, width, height}; }
  constexpr Pixel* row(int y) const { return data + std::ptrdiff_t{y} * stride; }
};

/// The native pixels at which an image is decoded.
struct ImageSize {
  /// An image that is shown larger is stretched.
  static constexpr int longest = 2048;

  int width = 1;
  int height = 1;

  friend constexpr auto operator<=>(ImageSize, ImageSize) = default;

  /// For an image over `box`, with `scale` native pixels to its unit. Any floats will do.
  static ImageSize of(Rect box, float scale = 1) {
    const auto length = [&](float shown) {
      return std::clamp(Region::whole(std::round(shown * scale)), 1, longest);
    };
    return {length(box.w), length(box.h)};
  }

  constexpr std::size_t bytes() const { return sizeof(Pixel) * width * height; }
};

/// Pixels in memory.
class Picture {
 public:
  Picture() = default;
  Picture(int width, int height, Color fill = {})
      : width_(width),
        height_(height),
        data_(static_cast<std::size_t>(width) * height, pixel_of(fill)) {}

  friend bool operator==(const Picture&, const Picture&) = default;

  int width() const { return width_; }
  int height() const { return height_; }
  std::size_t bytes() const { return sizeof(Pixel) * data_.size(); }
  Pixels pixels() { return {data_.data(), width_, height_, width_}; }
  const Pixel* row(int y) const { return data_.data() + std::ptrdiff_t{y} * width_; }
  Color at(int x, int y) const { return color_of(row(y)[x]); }

 private:
  int width_ = 0;
  int height_ = 0;
  std::vector<Pixel> data_;
};

}  // namespace parlor::media
