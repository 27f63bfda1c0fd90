// Discs that can never be flipped again, which bound the final score.
#pragma once

#include "othello/bitboard.hpp"

namespace othello {

inline constexpr Bits top_and_bottom = 0xff000000000000ff;
inline constexpr Bits rim = top_and_bottom | column_a | column_h;

/// The squares whose whole line along `step` is occupied. Gaps spread both ways, by 1, 2 and then
/// 4 squares; `can_rise` and `can_fall` are the squares from which such a stride stays on the
/// board.
constexpr Bits on_full_lines(Bits gaps, int step, Bits can_rise, Bits can_fall) {
  for (int stride = step; stride <= 4 * step; stride *= 2) {
    gaps |= (gaps & can_rise) << stride | (gaps & can_fall) >> stride;
    can_rise &= can_rise >> stride;
    can_fall &= can_fall << stride;
  }
  return ~gaps;
}

/// Some of the opponent's discs that are safe for good: those that, along each of the four lines,
/// lie on a full line, or touch the rim or another safe disc.
constexpr Bits stable_opposing_discs(Board board) {
  const Bits gaps = board.empty();
  const Bits across = on_full_lines(gaps, 1, ~column_h, ~column_a) | column_a | column_h;
  const Bits down = on_full_lines(gaps, 8, ~Bits{0}, ~Bits{0}) | top_and_bottom;
  const Bits down_left = on_full_lines(gaps, 7, ~column_a, ~column_h) | rim;
  const Bits down_right = on_full_lines(gaps, 9, ~column_h, ~column_a) | rim;

  // A shift that wraps round the board lands on the rim, where that line is safe anyway.
  Bits stable = 0;
  while (true) {
    const auto beside = [stable](int step) { return stable << step | stable >> step; };
    const Bits grown = board.other & (across | beside(1)) & (down | beside(8)) &
                       (down_left | beside(7)) & (down_right | beside(9));
    if (grown == stable) return stable;
    stable = grown;
  }
}

/// A disc lead that the mover cannot exceed. The count is skipped when it is unlikely to reach
/// down to `alpha`.
constexpr int score_ceiling(Board board, int alpha, int empties) {
  const bool hopeless = alpha < 2 * empties - 4 || square_count - 2 * count(board.other) > alpha;
  return hopeless ? square_count + 1 : square_count - 2 * count(stable_opposing_discs(board));
}

}  // namespace othello
