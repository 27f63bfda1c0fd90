// Where the pieces stand, both as sets and square by square.
#pragma once

#include <array>

#include "board/attacks.hpp"

namespace chess {

/// Any arrangement, possible or not. The default is an empty board.
class Placement {
 public:
  constexpr Placement() { squares_.fill(Piece::none); }

  Piece at(Square square) const { return squares_[square]; }
  Kind kind_at(Square square) const { return kind_of(at(square)); }

  Bits occupied() const { return sides_[0] | sides_[1]; }
  Bits all(Seat side) const { return sides_[index(side)]; }
  Bits all(Kind kind) const { return kinds_[index(kind)]; }
  Bits all(Seat side, Kind kind) const { return all(side) & all(kind); }
  Bits diagonal_sliders() const { return all(Kind::bishop) | all(Kind::queen); }
  Bits straight_sliders() const { return all(Kind::rook) | all(Kind::queen); }
  Square king(Seat side) const { return first_square(all(side, Kind::king)); }

  /// The pieces of `side` that would attack a square if only `blockers` stood in the way.
  Bits attackers(Seat side, Square square, Bits blockers) const {
    Bits found = (pawn_attacks(other(side), bit(square)) & all(Kind::pawn)) |
                 (knight_attacks(square) & all(Kind::knight)) |
                 (king_attacks(square) & all(Kind::king));
    if ((diagonals(square) & diagonal_sliders() & all(side)) != 0) {
      found |= bishop_attacks(square, blockers) & diagonal_sliders();
    }
    if ((straights(square) & straight_sliders() & all(side)) != 0) {
      found |= rook_attacks(square, blockers) & straight_sliders();
    }
    return found & all(side);
  }

  Bits attacked_by(Seat side) const {
    Bits attacked = pawn_attacks(side, all(side, Kind::pawn)) | king_attacks(king(side));
    for (const Square from : Squares{all(side, Kind::knight)}) attacked |= knight_attacks(from);
    for (const Square from : Squares{all(side) & diagonal_sliders()}) {
      attacked |= bishop_attacks(from, occupied());
    }
    for (const Square from : Squares{all(side) & straight_sliders()}) {
      attacked |= rook_attacks(from, occupied());
    }
    return attacked;
  }

  /// The squares whose contents differ.
  Bits differences(const Placement& another) const {
    Bits changed = sides_[0] ^ another.sides_[0];
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      changed |= kinds_[kind] ^ another.kinds_[kind];
    }
    return changed;
  }

  /// The square must be empty.
  void put(Piece piece, Square square) {
    toggle(piece, square);
    squares_[square] = piece;
  }

  /// The square must be occupied.
  Piece lift(Square square) {
    const Piece piece = at(square);
    toggle(piece, square);
    squares_[square] = Piece::none;
    return piece;
  }

 private:
  void toggle(Piece piece, Square square) {
    kinds_[index(kind_of(piece))] ^= bit(square);
    sides_[index(side_of(piece))] ^= bit(square);
  }

  std::array<Bits, all_kinds.size()> kinds_{};
  std::array<Bits, 2> sides_{};
  std::array<Piece, square_count> squares_;
};

}  // namespace chess
