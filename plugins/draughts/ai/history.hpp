// How well each step has done lately: in general, and as the answer to the last move.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "board.hpp"

namespace draughts {

class History {
 public:
  static constexpr int most_merit = 2 * 8192;

  /// From -`most_merit` to `most_merit`.
  int merit(Seat seat, Move last, Move move) const {
    const std::size_t step = slot_of(move);
    return general_[parlor::index(seat)][step] + answers_[answer_row(seat, last)][step];
  }

  void praise(Seat seat, Move last, Move move, int depth) { adjust(seat, last, move, size(depth)); }
  void blame(Seat seat, Move last, Move move, int depth) { adjust(seat, last, move, -size(depth)); }

 private:
  static constexpr std::size_t slot_count = 256;
  using Row = std::array<std::int16_t, slot_count>;

  /// A single step has a slot of its own among the four of its target. A king's flight shares one.
  static std::size_t slot_of(Move move) {
    return 4 * move.to() + (move.from() < move.to() ? 2 : 0) + (move.from() & 1);
  }
  static std::size_t answer_row(Seat seat, Move last) {
    return 2 * slot_of(last) + parlor::index(seat);
  }
  static int size(int depth) { return std::min(120 * depth, 1200); }

  /// The nearer a merit is to its limit, the less it grows.
  void adjust(Seat seat, Move last, Move move, int change) {
    for (Row* row : {&general_[parlor::index(seat)], &answers_[answer_row(seat, last)]}) {
      std::int16_t& merit = (*row)[slot_of(move)];
      merit += change - merit * std::abs(change) / (most_merit / 2);
    }
  }

  std::array<Row, 2> general_{};
  std::array<Row, 2 * slot_count> answers_{};
};

}  // namespace draughts
