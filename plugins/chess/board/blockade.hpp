// Walls of pawns that end a game although there is material to mate with.
#pragma once

#include "board/position.hpp"

namespace chess {

/// Whether only kings and pawns are left, no pawn can ever move, and no king can ever take one.
inline bool blockaded(const Position& position) {
  const Placement& pieces = position.pieces();
  const Bits pawns = pieces.all(Kind::pawn);
  if ((pawns | pieces.all(Kind::king)) != pieces.occupied()) return false;
  if (position.setup().en_passant != 0) return false;
  return std::ranges::all_of(std::array{white, black}, [&](Seat side) {
    const Bits own = pieces.all(side, Kind::pawn);
    const Bits opposing = pawns ^ own;
    if ((ahead(side, own) & ~pawns) != 0 || (pawn_attacks(side, own) & opposing) != 0) return false;
    const Bits open = ~own & ~pawn_attacks(other(side), opposing);
    Bits reach = pieces.all(side, Kind::king);
    while ((around(reach) & open & ~reach) != 0) reach |= around(reach) & open;
    return (reach & opposing) == 0;
  });
}

}  // namespace chess
