// The moves that a weaker player fails to think of.
#pragma once

#include <cstdint>

#include <parlor/random.hpp>

#include "board/position.hpp"

namespace chess {

/// People miss what lies further ahead, and long, backward and knight's moves more than others. A
/// move that is missed once in a search is missed at every later ply too, as a blind spot is.
struct Attention {
  int lapses = 0;  ///< In a thousand: how often an ordinary reply is missed.
  std::uint64_t seed = 0;

  bool overlooks(const Position& position, Move move, int ply) const {
    if (lapses == 0 || position.in_check()) return false;
    const std::uint64_t idea = index(position.pieces().at(move.from())) * square_count + move.to();
    const int roll = static_cast<int>(parlor::Random(parlor::mix(seed) + idea).below(1000));
    return roll < lapses * (obscurity(position, move) + std::min(ply, 6) - 1) / 4;
  }

 private:
  /// 4 for an ordinary move.
  static int obscurity(const Position& position, Move move) {
    const Seat side = position.turn();
    const bool backward = rank_of(seen_by(side, move.to())) < rank_of(seen_by(side, move.from()));
    const bool leap = position.pieces().kind_at(move.from()) == Kind::knight;
    return 1 + steps_between(move.from(), move.to()) + (backward ? 2 : 0) + (leap ? 2 : 0);
  }
};

}  // namespace chess
