// The legal moves of a position.
#pragma once

#include "board/position.hpp"

namespace chess {

/// Those of the pieces that stand on `sources`.
Moves legal_moves(const Position& position, Bits sources = everywhere);

/// The legal moves for which `Position::noisy` holds, and the others.
Moves noisy_moves(const Position& position);
Moves quiet_moves(const Position& position);

bool can_move(const Position& position);

inline bool is_checkmate(const Position& position) {
  return position.in_check() && !can_move(position);
}

/// The squares that must be empty for a castling move.
inline Bits castling_way(Move move) {
  const Bits king_way = between(move.from(), move.landing()) | bit(move.landing());
  const Bits rook_way = between(move.to(), move.rook_landing()) | bit(move.rook_landing());
  return (king_way | rook_way) & ~bit(move.from()) & ~bit(move.to());
}

/// Takes any move, even one from another position.
bool is_legal(const Position& position, Move move);

}  // namespace chess
