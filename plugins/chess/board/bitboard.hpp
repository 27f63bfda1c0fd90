// Squares, and sets of squares as 64 bits.
//
//   8 | 56 57 58 59 60 61 62 63     A step up the board is << 8, and a step to the right is << 1,
//   7 | 48 49 50 51 52 53 54 55     once the h-file has been masked off so that it does not wrap.
//   . |  .  .  .  .  .  .  .  .
//   2 |  8  9 10 11 12 13 14 15     A square's number is rrrfff in bits, so ^ 56 turns the board
//   1 |  0  1  2  3  4  5  6  7     upside down and ^ 7 mirrors it.
//     +------------------------
//        a  b  c  d  e  f  g  h
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include <parlor/rules.hpp>

namespace chess {

using parlor::Seat;
constexpr Seat white = Seat::first;
constexpr Seat black = Seat::second;

using Square = int;
using Bits = std::uint64_t;

constexpr int square_count = 64;
constexpr int upside_down = 56;
constexpr int mirrored = 7;

constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }
constexpr Square square_at(int file, int rank) { return 8 * rank + file; }

/// The square as that side sees it, with its own home rank at the bottom.
constexpr Square seen_by(Seat side, Square square) {
  return side == white ? square : square ^ upside_down;
}

/// What a pawn's step adds to its square.
constexpr int forward(Seat side) { return side == white ? 8 : -8; }

constexpr int gap(int one, int another) { return one > another ? one - another : another - one; }

/// The king's steps from one square to another.
constexpr int steps_between(Square from, Square to) {
  return std::max(gap(file_of(from), file_of(to)), gap(rank_of(from), rank_of(to)));
}

constexpr Bits everywhere = ~Bits{0};
constexpr Bits dark_squares = 0xaa55aa55aa55aa55;

constexpr Bits bit(Square square) { return Bits{1} << square; }
constexpr Bits file_bits(int file) { return Bits{0x0101010101010101} << file; }
constexpr Bits rank_bits(int rank) { return Bits{0xff} << 8 * rank; }

/// The rank that lies `rank` steps from that side's home.
constexpr Bits own_rank(Seat side, int rank) { return rank_bits(side == white ? rank : 7 - rank); }

constexpr bool holds(Bits set, Square square) { return (set & bit(square)) != 0; }
constexpr bool several(Bits set) { return (set & (set - 1)) != 0; }
constexpr Square first_square(Bits set) { return std::countr_zero(set); }
constexpr Square last_square(Bits set) { return 63 - std::countl_zero(set); }

constexpr Bits ahead(Seat side, Bits set) { return side == white ? set << 8 : set >> 8; }
constexpr Bits leftward(Bits set) { return (set & ~file_bits(0)) >> 1; }
constexpr Bits rightward(Bits set) { return (set & ~file_bits(7)) << 1; }
constexpr Bits sideways(Bits set) { return leftward(set) | rightward(set); }

/// The squares that touch any of the set.
constexpr Bits around(Bits set) {
  const Bits row = set | sideways(set);
  return sideways(set) | row << 8 | row >> 8;
}

/// Lets a loop visit a set from a1 to h8: `for (const Square square : Squares{set})`.
struct Squares {
  Bits rest;

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return {0}; }
  constexpr Square operator*() const { return first_square(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  friend constexpr bool operator==(Squares, Squares) = default;
};

}  // namespace chess
