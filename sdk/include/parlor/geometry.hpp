// Points, rectangles and colours.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace parlor {

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float by) { return {a.x * by, a.y * by}; }
};

inline float length(Point point) { return std::hypot(point.x, point.y); }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  friend constexpr bool operator==(Rect, Rect) = default;

  static constexpr Rect around(Point center, float half_width, float half_height) {
    return {center.x - half_width, center.y - half_height, 2 * half_width, 2 * half_height};
  }
  static constexpr Rect around(Point center, float radius) {
    return around(center, radius, radius);
  }

  /// One square of a grid of unit squares.
  static constexpr Rect cell(int column, int row) {
    return {static_cast<float>(column), static_cast<float>(row), 1, 1};
  }

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point center() const { return {x + w / 2, y + h / 2}; }
  constexpr bool empty() const { return w <= 0 || h <= 0; }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  /// Smaller on every side; a negative margin grows it.
  constexpr Rect inset(float dx, float dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect inset(float margin) const { return inset(margin, margin); }
  constexpr Rect overlap(Rect with) const {
    const float left = std::max(x, with.x);
    const float top = std::max(y, with.y);
    return {left, top, std::max(0.0F, std::min(right(), with.right()) - left),
            std::max(0.0F, std::min(bottom(), with.bottom()) - top)};
  }
};

/// sRGB, not premultiplied. The default is clear.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  friend constexpr bool operator==(Color, Color) = default;

  /// The same colour with its opacity multiplied by `share`.
  constexpr Color faded(float share) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(share, 0.0F, 1.0F))};
  }
  /// From 0 for black to 1 for white, as the eye weighs it.
  constexpr float brightness() const { return (0.299F * r + 0.587F * g + 0.114F * b) / 255; }
};

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex), 255};
}

inline constexpr Color black = rgb(0x000000);
inline constexpr Color white = rgb(0xffffff);

/// `from` at 0 and `to` at 1, for numbers, points and anything else that adds and scales.
template <class T>
constexpr T blend(const T& from, const T& to, float share) {
  return from + (to - from) * share;
}

constexpr Color blend(Color from, Color to, float share) {
  const auto channel = [at = std::clamp(share, 0.0F, 1.0F)](std::uint8_t a, std::uint8_t b) {
    return static_cast<std::uint8_t>(blend<float>(a, b, at));
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

constexpr Color lighter(Color color, float share) {
  return blend(color, Color{255, 255, 255, color.a}, share);
}
constexpr Color darker(Color color, float share) {
  return blend(color, Color{0, 0, 0, color.a}, share);
}
/// Black or white, whichever shows better on `ground`.
constexpr Color ink_on(Color ground) { return ground.brightness() > 0.55F ? black : white; }

}  // namespace parlor
