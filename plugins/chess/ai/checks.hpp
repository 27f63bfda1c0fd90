// Which moves give check, judged without playing them. Uncovered checks are not seen.
#pragma once

#include "board/position.hpp"

namespace chess {

/// The squares from which the mover's piece of that kind would attack the opposing king.
inline Bits checking_squares(const Position& position, Kind kind) {
  const Seat opponent = other(position.turn());
  const Square king = position.pieces().king(opponent);
  const Bits occupied = position.pieces().occupied();
  switch (kind) {
    case Kind::pawn: return pawn_attacks(opponent, bit(king));
    case Kind::knight: return knight_attacks(king);
    case Kind::bishop: return bishop_attacks(king, occupied);
    case Kind::rook: return rook_attacks(king, occupied);
    case Kind::queen: return bishop_attacks(king, occupied) | rook_attacks(king, occupied);
    default: return 0;
  }
}

inline bool checks_directly(const Position& position, Move move) {
  return holds(checking_squares(position, position.pieces().kind_at(move.from())), move.to());
}

}  // namespace chess
