// Four numbers at once: a vector, a colour, or the four samples of a pixel.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

#include "media/pixels.hpp"

namespace parlor::media::stage {

using Lanes = float __attribute__((vector_size(16)));
using IntLanes = std::int32_t __attribute__((vector_size(16)));
using PixelLanes = Pixel __attribute__((vector_size(16)));

inline Lanes all(float value) { return Lanes{value, value, value, value}; }
/// These give `b` where `a` is not a number.
inline Lanes lowest(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes highest(Lanes a, Lanes b) { return a > b ? a : b; }

inline float dot(Lanes a, Lanes b) {
  const Lanes products = a * b;
  return products[0] + products[1] + products[2];
}
inline Lanes cross(Lanes a, Lanes b) {
  return Lanes{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0], 0};
}
inline Lanes normalized(Lanes vector) {
  return vector * (1 / std::sqrt(dot(vector, vector) + 1e-30F));
}

template <class Whole>
bool any(Whole lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  return (halves[0] | halves[1]) != 0;
}

/// Colours run from 0 to 255, in the order of a Pixel's bytes: blue, green, red, alpha.
inline Lanes channels(Color color) {
  return __builtin_convertvector(IntLanes{color.b, color.g, color.r, color.a}, Lanes);
}
inline Pixel packed(Lanes color) {
  const Lanes bounded = lowest(highest(color + 0.5F, all(0)), all(255));
  const auto bytes = std::bit_cast<PixelLanes>(__builtin_convertvector(bounded, IntLanes));
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24;
}

}  // namespace parlor::media::stage
