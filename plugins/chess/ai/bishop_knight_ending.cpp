// Works back from the mates, with the pieces as White's and the bishop on the dark squares. All 64
// places of the black king are solved at once, as one set for each place of White's pieces.
#include "ai/bishop_knight_ending.hpp"

#include <bit>

namespace chess {
namespace {

struct Hunters {
  Square king, bishop, knight;

  static constexpr std::size_t count = square_count * square_count / 2 * square_count;

  /// Of two squares side by side only one is dark, so halving the bishop's loses nothing.
  std::size_t slot() const {
    return (king * square_count / 2 + bishop / 2) * square_count + knight;
  }

  Bits bishop_reach() const { return bishop_attacks(bishop, bit(king) | bit(knight)); }
  Bits attacked() const { return king_attacks(king) | knight_attacks(knight) | bishop_reach(); }

  /// Where the black king can stand.
  Bits room() const { return ~(king_attacks(king) | bit(king) | bit(bishop) | bit(knight)); }
};

/// A move onto an own piece needs no test: no win is ever entered for such a placement.
Bits won_by_moving(const std::vector<Bits>& replies, Hunters at) {
  Bits wins = 0;
  for (const Square to : Squares{king_attacks(at.king)}) {
    wins |= replies[Hunters{to, at.bishop, at.knight}.slot()];
  }
  for (const Square to : Squares{knight_attacks(at.knight)}) {
    wins |= replies[Hunters{at.king, at.bishop, to}.slot()];
  }
  for (const Square to : Squares{at.bishop_reach()}) {
    // A black king in the bishop's way would be in check, and is left out below.
    wins |= replies[Hunters{at.king, to, at.knight}.slot()];
  }
  return wins & at.room() & ~at.attacked();
}

Bits lost_by_moving(const std::vector<Bits>& replies, Hunters at) {
  const Bits attacked = at.attacked();
  const Bits steps = at.room() & ~attacked;
  const Bits unguarded = (bit(at.bishop) | bit(at.knight)) & ~attacked;
  const Bits escapes = (steps & ~replies[at.slot()]) | unguarded;
  const Bits not_stalemated = around(steps) | attacked;
  return at.room() & not_stalemated & ~around(escapes);
}

}  // namespace

bool BishopKnightEnding::covers(const Placement& pieces) {
  const Bits bishops = pieces.all(Kind::bishop);
  const Bits knights = pieces.all(Kind::knight);
  const Bits men = pieces.occupied() ^ pieces.all(Kind::king);
  return bishops != 0 && knights != 0 && std::popcount(men) == 2 &&
         std::popcount(men & pieces.all(white)) != 1;
}

void BishopKnightEnding::solve(const std::function<bool()>& must_stop) {
  for (std::vector<Bits>& wins : wins_) wins.resize(Hunters::count);
  plies_.resize(Hunters::count * square_count);
  while (!solved_ && !must_stop()) solve_next_ply();
}

void BishopKnightEnding::solve_next_ply() {
  const Seat turn = next_ply_ % 2 == 0 ? black : white;
  const std::vector<Bits>& replies = wins_[index(other(turn))];
  Bits any_fresh = 0;
  for (Square king = 0; king < square_count; ++king) {
    for (const Square bishop : Squares{dark_squares & ~bit(king)}) {
      for (const Square knight : Squares{~bit(king) & ~bit(bishop)}) {
        const Hunters at{king, bishop, knight};
        Bits& known = wins_[index(turn)][at.slot()];
        const Bits fresh =
            (turn == white ? won_by_moving(replies, at) : lost_by_moving(replies, at)) & ~known;
        for (const Square prey : Squares{turn == white ? fresh : 0}) {
          plies_[at.slot() * square_count + prey] = next_ply_;
        }
        known |= fresh;
        any_fresh |= fresh;
      }
    }
  }
  ++next_ply_;
  solved_ = any_fresh == 0;
}

std::optional<int> BishopKnightEnding::plies_to_mate(const Position& position) const {
  const Placement& pieces = position.pieces();
  const Square bishop = first_square(pieces.all(Kind::bishop));
  const int mirror = holds(dark_squares, bishop) ? 0 : mirrored;
  const Hunters at{pieces.king(position.turn()) ^ mirror, bishop ^ mirror,
                   first_square(pieces.all(Kind::knight)) ^ mirror};
  const Square prey = pieces.king(other(position.turn())) ^ mirror;
  const int plies = plies_[at.slot() * square_count + prey];
  if (plies == 0) return std::nullopt;
  return plies;
}

}  // namespace chess
