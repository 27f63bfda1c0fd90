// Four numbers at once: a vector, a colour, the samples of a pixel, or one value for four pixels.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

#include <parlor/frame.hpp>

#include "media/pixels.hpp"

namespace parlor::media::stage {

using Lanes = float __attribute__((vector_size(16)));
using IntLanes = std::int32_t __attribute__((vector_size(16)));
using PixelLanes = Pixel __attribute__((vector_size(16)));

inline Lanes all(float value) { return Lanes{value, value, value, value}; }

inline Lanes direction(const Vector& vector) { return Lanes{vector[0], vector[1], vector[2], 0}; }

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

/// Colours run from 0 to 255, in the order of a Pixel's bytes: blue, green, red, alpha.
inline Lanes channels(Color color) {
  return __builtin_convertvector(IntLanes{color.b, color.g, color.r, color.a}, Lanes);
}

// `lowest` and `highest` give `b` where `a` is not a number. `any` takes a comparison's result.
// Compilers do not find the single instructions that x86 has for these three.
#ifdef __SSE2__
inline Lanes lowest(Lanes a, Lanes b) { return _mm_min_ps(a, b); }
inline Lanes highest(Lanes a, Lanes b) { return _mm_max_ps(a, b); }
inline bool any(IntLanes truths) { return _mm_movemask_ps(std::bit_cast<Lanes>(truths)) != 0; }
#else
inline Lanes lowest(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes highest(Lanes a, Lanes b) { return a > b ? a : b; }
inline bool any(IntLanes truths) { return (truths[0] | truths[1] | truths[2] | truths[3]) != 0; }
#endif

}  // namespace parlor::media::stage
