// The squares that each piece attacks.
//
// A slider's attacks are looked up one line at a time, by the method known as kindergarten
// bitboards, whose tables are small enough to be constants. Only the six inner squares of a line
// can block it. A rank or a diagonal has one square on each file, so multiplying by the b-file
// stacks them in the top six bits without a carry:
//
//   . . . . . . . h                        . . B C D E F G   <- bits 58 to 63
//   . . . . . . G .                        . . . . . . . .
//   . . . . . F . .                        . . . . . . . .
//   . . . . E . . .    x  the b-file  =    . . . . . . . .   (the lower ranks are not used)
//   . . . D . . . .                        . . . . . . . .
//   . . C . . . . .                        . . . . . . . .
//   . B . . . . . .                        . . . . . . . .
//   a . . . . . . .                        . . . . . . . .
//
// A file is moved to the a-file first, and multiplied by the diagonal c2-h7 to the same end.
#pragma once

#include <array>

#include "board/piece.hpp"

namespace chess {

struct AttackTables {
  struct Lines {
    Bits rising, falling;  ///< The two diagonals, without the square itself.
    Bits knight, king;
  };
  using ByBlockers = std::array<std::array<Bits, 64>, 8>;

  std::array<Lines, square_count> from;
  ByBlockers across;  ///< By file: the attacks along a rank, repeated on all eight.
  ByBlockers upward;  ///< By rank: the attacks along the a-file.
  std::array<std::array<Bits, square_count>, square_count> between;
};

extern const AttackTables attack_tables;

constexpr Bits blockers_across(Bits line) { return line * file_bits(1) >> 58; }
constexpr Bits blockers_upward(Bits a_file) { return a_file * 0x0080402010080400 >> 58; }

constexpr Bits pawn_attacks(Seat side, Bits pawns) { return sideways(ahead(side, pawns)); }
inline Bits knight_attacks(Square from) { return attack_tables.from[from].knight; }
inline Bits king_attacks(Square from) { return attack_tables.from[from].king; }

/// A bishop's and a rook's attacks on an empty board; the rook's include its own square.
inline Bits diagonals(Square from) {
  return attack_tables.from[from].rising | attack_tables.from[from].falling;
}
constexpr Bits straights(Square from) {
  return file_bits(file_of(from)) | rank_bits(rank_of(from));
}

inline Bits attacks_along(Bits line, Square from, Bits occupied) {
  return line & attack_tables.across[file_of(from)][blockers_across(line & occupied)];
}

inline Bits bishop_attacks(Square from, Bits occupied) {
  return attacks_along(attack_tables.from[from].rising, from, occupied) |
         attacks_along(attack_tables.from[from].falling, from, occupied);
}

inline Bits rook_attacks(Square from, Bits occupied) {
  const Bits a_file = occupied >> file_of(from) & file_bits(0);
  return attacks_along(rank_bits(rank_of(from)), from, occupied) |
         attack_tables.upward[rank_of(from)][blockers_upward(a_file)] << file_of(from);
}

inline Bits attacks_of(Piece piece, Square from, Bits occupied) {
  switch (kind_of(piece)) {
    case Kind::pawn: return pawn_attacks(side_of(piece), bit(from));
    case Kind::knight: return knight_attacks(from);
    case Kind::bishop: return bishop_attacks(from, occupied);
    case Kind::rook: return rook_attacks(from, occupied);
    case Kind::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    default: return king_attacks(from);
  }
}

/// The squares strictly between two on one rank, file or diagonal; otherwise none.
inline Bits between(Square one, Square another) { return attack_tables.between[one][another]; }

}  // namespace chess
