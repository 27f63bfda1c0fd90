// Move generation for each kind of processor, and the choice between them at run time.
#pragma once

#include <functional>

#include "othello/ai/instructions.hpp"
#include "othello/bitboard.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace othello {

/// Searches are templates over `Portable` or `Avx2`, and recurse through `call<function>(...)`,
/// which compiles that function and all that it calls for the processor. No file needs special
/// flags, so newer instructions cannot leak into code that every machine runs.
struct Portable {
  static Bits moves(Board board) { return legal_moves(board); }
  static Bits flips(Board board, int square) { return othello::flips(board, square); }

  template <auto function, class... Arguments>
  [[gnu::noinline]] static auto call(Arguments... arguments) {
    return std::invoke(function, arguments...);
  }
};

#ifdef __x86_64__

/// The same methods, with the four `steps` in the four lanes of a register.
struct Avx2 {
  using Lanes [[gnu::vector_size(32), gnu::may_alias]] = Bits;

  static bool available() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  }

  [[gnu::target("avx2")]] static Bits moves(Board board) {
    constexpr Lanes step{1, 8, 7, 9};
    constexpr Lanes sandwichable{inner_columns, ~Bits{0}, inner_columns, inner_columns};
    const Lanes filling = board.other & sandwichable;
    const Lanes pairs = filling & filling << step;
    Lanes rising = filling & board.own << step;
    Lanes falling = filling & board.own >> step;
    rising |= filling & rising << step;
    falling |= filling & falling >> step;
    for (int twice = 0; twice < 2; ++twice) {
      rising |= pairs & rising << 2 * step;
      falling |= pairs >> step & falling >> 2 * step;
    }
    return unite(rising << step | falling >> step) & board.empty();
  }

  /// Lanes cannot count leading zeros, so on falling rays each stop hides all beyond it instead.
  ///
  ///     along the ray     O O X - O
  ///     hidden            0 0 1 1 1
  ///     run               1 1 0 0 0    turns if a step further is the mover's
  [[gnu::target("avx2")]] static Bits flips(Board board, int square) {
    constexpr Lanes step{1, 8, 7, 9};
    const auto rising = reinterpret_cast<const Lanes&>(rays[square].rising);
    const Lanes stops = rising & ~board.other;
    const Lanes anchor = stops & -stops & board.own;
    const Lanes flipped = (anchor - 1) & rising & ~Lanes(anchor == 0);

    const auto falling = reinterpret_cast<const Lanes&>(rays[square].falling);
    Lanes hidden = falling & ~board.other;
    hidden |= hidden >> step;
    hidden |= hidden >> 2 * step;
    hidden |= hidden >> 4 * step;
    const Lanes run = falling & ~hidden;
    return unite(flipped | (run & ~Lanes((run >> step & (falling & board.own)) == 0)));
  }

  template <auto function, class... Arguments>
  [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten, gnu::noinline]] static auto call(
      Arguments... arguments) {
    return std::invoke(function, arguments...);
  }

 private:
  [[gnu::target("avx2")]] static Bits unite(Lanes lanes) {
    const auto whole = __m256i(lanes);
    const __m128i half = _mm256_castsi256_si128(whole) | _mm256_extracti128_si256(whole, 1);
    return _mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half));
  }
};

#endif

/// Calls `work` with a `Portable` or an `Avx2`.
template <class Work>
auto on_processor([[maybe_unused]] Instructions wanted, const Work& work) {
#ifdef __x86_64__
  if (wanted == Instructions::fastest && Avx2::available()) return work(Avx2{});
#endif
  return work(Portable{});
}

}  // namespace othello
