// The order in which the search tries moves.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "board.hpp"

namespace checkers {

/// Learns which steps refute, in general and as the answer to the move before.
class MoveHistory {
 public:
  static constexpr int limit = 1 << 13;

  /// Between -2 and 2 times `limit`.
  int merit(Seat seat, Move previous, Move move) const {
    const Merits& merits = seats_[index(seat)];
    return merits.general[code(move)] + merits.answers[code(previous)][code(move)];
  }

  void reward(Seat seat, Move previous, Move move, int bonus) {
    Merits& merits = seats_[index(seat)];
    nudge(merits.general[code(move)], bonus);
    nudge(merits.answers[code(previous)][code(move)], bonus);
  }

 private:
  static constexpr std::size_t codes = std::size_t{4} * cell_count;
  using Row = std::array<std::int16_t, codes>;

  struct Merits {
    Row general;
    std::array<Row, codes> answers;
  };

  /// The cell left, then whether the move goes up the bits, then whether by 5 rather than 4.
  static std::size_t code(Move move) {
    return move.from * 4U + (move.to > move.from ? 2U : 0U) + ((move.to ^ move.from) & 1U);
  }

  /// The nearer a merit is to the limit, the less it grows.
  static void nudge(std::int16_t& merit, int bonus) {
    merit = static_cast<std::int16_t>(merit + bonus - merit * std::abs(bonus) / limit);
  }

  std::array<Merits, 2> seats_{};
};

/// Hands out the places of a list of moves, best first. Most nodes need only the first or second,
/// so nothing is sorted ahead.
class MoveOrder {
 public:
  void add(int merit) {
    // The place rides in the low byte, which also settles ties.
    ranked_[size_] = merit * 256 + static_cast<int>(size_);
    ++size_;
  }

  std::size_t next() {
    int best = ranked_[taken_];
    for (std::size_t at = taken_ + 1; at < size_; ++at) {
      const int rival = ranked_[at];
      ranked_[at] = std::min(best, rival);
      best = std::max(best, rival);
    }
    ranked_[taken_] = best;
    return handed_out(taken_++);
  }

  /// The place that `next` gave at that turn.
  std::size_t handed_out(std::size_t turn) const { return ranked_[turn] & 0xFF; }

 private:
  std::array<int, most_moves> ranked_;
  std::size_t size_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace checkers
