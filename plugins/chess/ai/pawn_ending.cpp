// Works back from the promotions, with the pawn as White's. All 64 places of the black king are
// solved at once, as one set for each place of the pawn and the white king.
#include "ai/pawn_ending.hpp"

namespace chess {
namespace {

/// By pawn and white king: the squares of the black king for which White is known to win.
using Wins = std::vector<std::array<Bits, square_count>>;

/// The other files are mirror images of these.
constexpr Bits queenside = 0x0f0f0f0f0f0f0f0f;
constexpr Bits pawn_places = queenside & ~rank_bits(0) & ~rank_bits(7);

std::size_t pawn_ending_slot(Seat turn, Square pawn, Square king, Square defender) {
  const std::size_t pawn_place = 4 * rank_of(pawn) + file_of(pawn);
  return ((pawn_place * square_count + king) * square_count + defender) * 2 + index(turn);
}

/// Where the black king can stand.
Bits room_beside(Square pawn, Square king) { return ~(king_attacks(king) | bit(king) | bit(pawn)); }

Bits if_unguarded(Square pawn, Square king) { return bit(pawn) & ~king_attacks(king); }

/// A promotion wins unless the piece is taken, or even a rook gives stalemate.
Bits promotion_wins(Square pawn, Square king) {
  const Bits attacked = rook_attacks(pawn, bit(king));
  const Bits can_step = around(room_beside(pawn, king) & ~attacked);
  return room_beside(pawn, king) & ~around(if_unguarded(pawn, king)) & (can_step | attacked);
}

Bits wins_with_white_to_move(const Wins& replies, Square pawn, Square king) {
  Bits wins = 0;
  for (const Square to : Squares{king_attacks(king) & ~bit(pawn)}) wins |= replies[pawn][to];
  const Square next = pawn + forward(white);
  if (next != king) {
    wins |= replies[next][king];
    if (rank_of(pawn) == 1) wins |= replies[next + forward(white)][king] & ~bit(next);
  }
  return wins & room_beside(pawn, king) & ~pawn_attacks(white, bit(pawn));
}

Bits wins_with_black_to_move(const Wins& replies, Square pawn, Square king) {
  const Bits steps = room_beside(pawn, king) & ~pawn_attacks(white, bit(pawn));
  const Bits escapes = (steps & ~replies[pawn][king]) | if_unguarded(pawn, king);
  return room_beside(pawn, king) & around(steps) & ~around(escapes);
}

}  // namespace

PawnEnding::PawnEnding() : plies_(pawn_ending_slot(white, square_at(0, 7), 0, 0)) {
  std::array<Wins, 2> wins = {Wins(square_count), Wins(square_count)};
  for (const Square pawn : Squares{queenside & rank_bits(7)}) {
    for (const Square king : Squares{~bit(pawn)}) {
      wins[index(black)][pawn][king] = promotion_wins(pawn, king);
    }
  }
  bool growing = true;
  for (std::uint8_t plies = 1; growing; ++plies) {
    growing = false;
    const Seat turn = plies % 2 == 1 ? white : black;
    const auto solve = turn == white ? wins_with_white_to_move : wins_with_black_to_move;
    for (const Square pawn : Squares{pawn_places}) {
      for (const Square king : Squares{~bit(pawn)}) {
        Bits& known = wins[index(turn)][pawn][king];
        const Bits fresh = solve(wins[index(other(turn))], pawn, king) & ~known;
        for (const Square defender : Squares{fresh}) {
          plies_[pawn_ending_slot(turn, pawn, king, defender)] = plies;
        }
        known |= fresh;
        growing = growing || fresh != 0;
      }
    }
  }
}

std::optional<int> PawnEnding::plies_to_promote(const Position& position) const {
  const Placement& pieces = position.pieces();
  const Square pawn = first_square(pieces.all(Kind::pawn));
  const Seat side = side_of(pieces.at(pawn));
  const int mirror = holds(queenside, pawn) ? 0 : mirrored;
  const auto seen = [&](Square square) { return seen_by(side, square) ^ mirror; };
  const int plies =
      plies_[pawn_ending_slot(position.turn() == side ? white : black, seen(pawn),
                              seen(pieces.king(side)), seen(pieces.king(other(side))))];
  if (plies == 0) return std::nullopt;
  return plies;
}

}  // namespace chess
