// How far searches have disagreed with the evaluation in similar positions.
#pragma once

#include <algorithm>
#include <array>

#include <parlor/random.hpp>

#include "ai/history.hpp"

namespace chess {

/// Positions are similar when they share their pawns, or the squares of one side's other pieces.
class Corrections {
 public:
  int of(const Position& position) const {
    int sum = 0;
    for (const std::size_t place : places(position)) sum += errors_[place].value();
    return sum / merit_a_point;
  }

  /// `error` is the search's score less the corrected evaluation.
  void learn(const Position& position, int error, int depth) {
    const int bonus = std::clamp(2 * error * depth, -Merit::limit / 4, Merit::limit / 4);
    for (const std::size_t place : places(position)) errors_[place].add(bonus);
  }

 private:
  static constexpr std::size_t table_size = 16384;
  static constexpr int merit_a_point = 300;

  static std::array<std::size_t, 3> places(const Position& position) {
    const Placement& pieces = position.pieces();
    const auto place = [&](std::size_t table, std::uint64_t key) {
      return (table * table_size + key % table_size) * 2 + index(position.turn());
    };
    return {place(0, position.pawn_key()),
            place(1, parlor::mix(pieces.all(white) & ~pieces.all(Kind::pawn))),
            place(2, parlor::mix(pieces.all(black) & ~pieces.all(Kind::pawn)))};
  }

  std::array<Merit, 3 * table_size * 2> errors_;
};

}  // namespace chess
