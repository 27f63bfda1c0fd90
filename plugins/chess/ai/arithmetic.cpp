#include "ai/arithmetic.hpp"

#include <algorithm>

#if defined(__x86_64__) || defined(__i386__)
#define CHESS_X86
#include <immintrin.h>
#endif

namespace chess {
namespace {

void update_portably(Row& sums, Arithmetic::Rows added, Arithmetic::Rows removed) {
  for (const Row* row : added) {
    for (std::size_t at = 0; at < hidden_count; ++at) sums[at] += (*row)[at];
  }
  for (const Row* row : removed) {
    for (std::size_t at = 0; at < hidden_count; ++at) sums[at] -= (*row)[at];
  }
}

std::int32_t weigh_portably(const Row& sums, const Row& weights) {
  std::int32_t total = 0;
  for (std::size_t at = 0; at < hidden_count; ++at) {
    const std::int16_t clipped = std::clamp<std::int16_t>(sums[at], 0, hidden_unit);
    total += static_cast<std::int16_t>(clipped * weights[at]) * clipped;
  }
  return total;
}

#ifdef CHESS_X86

constexpr std::size_t avx2_parts = sizeof(Row) / sizeof(__m256i);

__attribute__((target("avx2"))) void update_with_avx2(Row& sums, Arithmetic::Rows added,
                                                      Arithmetic::Rows removed) {
  auto* const stored = reinterpret_cast<__m256i*>(&sums);
  // The unrolled loops keep the whole row in registers.
  __m256i held[avx2_parts];
#pragma GCC unroll 16
  for (std::size_t at = 0; at < avx2_parts; ++at) held[at] = stored[at];
  for (const Row* row : added) {
    const auto* const parts = reinterpret_cast<const __m256i*>(row);
#pragma GCC unroll 16
    for (std::size_t at = 0; at < avx2_parts; ++at)
      held[at] = _mm256_add_epi16(held[at], parts[at]);
  }
  for (const Row* row : removed) {
    const auto* const parts = reinterpret_cast<const __m256i*>(row);
#pragma GCC unroll 16
    for (std::size_t at = 0; at < avx2_parts; ++at)
      held[at] = _mm256_sub_epi16(held[at], parts[at]);
  }
#pragma GCC unroll 16
  for (std::size_t at = 0; at < avx2_parts; ++at) stored[at] = held[at];
}

__attribute__((target("avx2"))) std::int32_t weigh_with_avx2(const Row& sums, const Row& weights) {
  const auto* const sum_parts = reinterpret_cast<const __m256i*>(&sums);
  const auto* const weight_parts = reinterpret_cast<const __m256i*>(&weights);
  const __m256i zero = _mm256_setzero_si256();
  const __m256i one = _mm256_set1_epi16(hidden_unit);
  __m256i totals = zero;
  for (std::size_t at = 0; at < avx2_parts; ++at) {
    const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(sum_parts[at], zero), one);
    const __m256i weighed = _mm256_mullo_epi16(clipped, weight_parts[at]);
    totals = _mm256_add_epi32(totals, _mm256_madd_epi16(weighed, clipped));
  }
  // Eight totals fold to four, two and one:  abcd|efgh -> abcd + efgh -> ab + cd -> a + b.
  __m128i folded =
      _mm_add_epi32(_mm256_castsi256_si128(totals), _mm256_extracti128_si256(totals, 1));
  folded = _mm_add_epi32(folded, _mm_unpackhi_epi64(folded, folded));
  return _mm_cvtsi128_si32(folded) + _mm_extract_epi32(folded, 1);
}

#endif

}  // namespace

Arithmetic portable_arithmetic() { return {update_portably, weigh_portably}; }

Arithmetic fastest_arithmetic() {
#ifdef CHESS_X86
  if (__builtin_cpu_supports("avx2")) return {update_with_avx2, weigh_with_avx2};
#endif
  return portable_arithmetic();
}

}  // namespace chess
