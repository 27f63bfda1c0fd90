// A move in sixteen bits.
//
//   15 14 13 12 | 11 10 9 8 7 6 | 5 4 3 2 1 0
//      manner   |      to       |    from
#pragma once

#include <cstdint>

#include "board/piece.hpp"

namespace chess {

/// A promotion has the number of the kind that it brings.
enum class Manner : std::uint8_t {
  plain,
  to_knight,
  to_bishop,
  to_rook,
  to_queen,
  en_passant,
  castling,  ///< `to` is the rook's square, which is unambiguous in Chess960 too.
};

/// `Move{}` is no move. A move without braces is left unset, so that lists cost nothing to make.
class Move {
 public:
  Move() = default;
  constexpr Move(Square from, Square to, Manner manner = Manner::plain)
      : bits_(static_cast<std::uint16_t>(from | to << 6 | static_cast<int>(manner) << 12)) {}

  constexpr Square from() const { return bits_ & 63; }
  constexpr Square to() const { return bits_ >> 6 & 63; }
  constexpr Manner manner() const { return static_cast<Manner>(bits_ >> 12); }

  constexpr bool castles() const { return manner() == Manner::castling; }
  constexpr bool promotes() const {
    return manner() >= Manner::to_knight && manner() <= Manner::to_queen;
  }
  constexpr Kind promotion() const { return promotes() ? static_cast<Kind>(manner()) : Kind::none; }

  /// Where the moving piece ends, which in castling is the king on the c-file or the g-file.
  constexpr Square landing() const { return castles() ? on_wing(2, 6) : to(); }
  constexpr Square rook_landing() const { return on_wing(3, 5); }

  constexpr explicit operator bool() const { return bits_ != 0; }
  friend constexpr bool operator==(Move, Move) = default;

 private:
  constexpr Square on_wing(int queenside_file, int kingside_file) const {
    return square_at(to() < from() ? queenside_file : kingside_file, rank_of(from()));
  }

  std::uint16_t bits_;
};

using Moves = parlor::MoveList<Move>;

}  // namespace chess
