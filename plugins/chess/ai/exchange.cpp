#include "ai/exchange.hpp"

namespace chess {
namespace {

Kind cheapest_of(const Placement& pieces, Bits squares) {
  for (const Kind kind : all_kinds) {
    if ((squares & pieces.all(kind)) != 0) return kind;
  }
  return Kind::none;
}

}  // namespace

bool gains_at_least(const Position& position, Move move, int least) {
  if (move.castles()) return least <= 0;
  const Placement& pieces = position.pieces();
  const Kind exposed = move.promotes() ? move.promotion() : pieces.kind_at(move.from());
  const int promoted = move.promotes() ? worth(exposed) - worth(Kind::pawn) : 0;

  // `surplus` is what the side that captured last has to spare, even if it loses that piece.
  int surplus = worth(position.captured_by(move)) + promoted - least;
  if (surplus < 0) return false;
  surplus -= worth(exposed);

  Bits standing = pieces.occupied() & ~bit(move.from()) & ~bit(move.to());
  if (move.manner() == Manner::en_passant) standing ^= bit(move.to() - forward(position.turn()));
  Seat last = position.turn();
  while (surplus < 0) {
    const Bits takers = pieces.attackers(other(last), move.to(), standing) & standing;
    if (takers == 0) break;
    const Kind cheapest = cheapest_of(pieces, takers);
    standing ^= bit(first_square(takers & pieces.all(cheapest)));
    const bool king_cannot =
        cheapest == Kind::king && (pieces.attackers(last, move.to(), standing) & standing) != 0;
    if (king_cannot) break;
    surplus = -surplus - 1 - worth(cheapest);
    last = other(last);
  }
  return last == position.turn();
}

}  // namespace chess
