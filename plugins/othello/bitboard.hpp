// The board as two 64-bit sets, with move generation that runs on any processor.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace othello {

/// A set of squares. One step right is a shift by 1, down by 8, and the diagonals are 7 and 9.
///
///        a  b  c  d  e  f  g  h
///     1  0  1  2  3  4  5  6  7
///     2  8  9 10 11 12 13 14 15
///     :
///     8 56 57 58 59 60 61 62 63
using Bits = std::uint64_t;

inline constexpr int square_count = 64;
inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits column_a = 0x0101010101010101;
inline constexpr Bits column_h = 0x8080808080808080;
inline constexpr Bits inner_columns = ~(column_a | column_h);
inline constexpr std::array<int, 4> steps{1, 8, 7, 9};

constexpr Bits bit(int square) { return Bits{1} << square; }
constexpr int count(Bits squares) { return std::popcount(squares); }
constexpr int column_of(int square) { return square % 8; }
constexpr int row_of(int square) { return square / 8; }

/// Lets a range-for walk a set, lowest square first.
struct Squares {
  Bits left;

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return {0}; }
  constexpr int operator*() const { return std::countr_zero(left); }
  constexpr void operator++() { left &= left - 1; }
  constexpr bool operator==(const Squares&) const = default;
};

/// The squares that touch any of the given ones, which may be among them.
constexpr Bits neighbours(Bits squares) {
  const Bits beside = (squares << 1 & ~column_a) | (squares >> 1 & ~column_h);
  const Bits wide = squares | beside;
  return beside | wide << 8 | wide >> 8;
}

/// The squares seen from one square along each of `steps`, towards higher and lower numbers.
struct alignas(64) Rays {
  std::array<Bits, 4> rising{};
  std::array<Bits, 4> falling{};
};

constexpr Bits ray(int square, int right, int down) {
  Bits seen = 0;
  int column = column_of(square) + right;
  int row = row_of(square) + down;
  for (; column >= 0 && column < 8 && row >= 0 && row < 8; column += right, row += down) {
    seen |= bit(row * 8 + column);
  }
  return seen;
}

inline constexpr auto rays = [] {
  std::array<Rays, square_count> all{};
  for (int at = 0; at < square_count; ++at) {
    all[at].rising = {ray(at, 1, 0), ray(at, 0, 1), ray(at, -1, 1), ray(at, 1, 1)};
    all[at].falling = {ray(at, -1, 0), ray(at, 0, -1), ray(at, 1, -1), ray(at, -1, -1)};
  }
  return all;
}();

/// The discs of the side to move and of its opponent.
struct Board {
  Bits own = 0;
  Bits other = 0;

  constexpr bool operator==(const Board&) const = default;

  constexpr Bits empty() const { return ~(own | other); }
  constexpr int empties() const { return count(empty()); }
  constexpr Board passed() const { return {other, own}; }
  constexpr Board played(int square, Bits flipped) const {
    return {other ^ flipped, own ^ flipped ^ bit(square)};
  }

  /// The mover's lead if the game ends here, with the empty squares going to the winner.
  constexpr int final_score() const {
    const int lead = count(own) - count(other);
    if (lead == 0) return 0;
    return lead > 0 ? lead + empties() : lead - empties();
  }

  constexpr std::uint64_t hash() const {
    const auto stir = [](std::uint64_t value) {
      value = (value ^ value >> 32) * 0x9e3779b97f4a7c15;
      return (value ^ value >> 29) * 0xbf58476d1ce4e5b9;
    };
    const std::uint64_t mixed = stir(own) + std::rotl(stir(~other), 27);
    return mixed ^ mixed >> 32;
  }
};

/// Black to move, with d5 and e4 against d4 and e5.
inline constexpr Board start_board{bit(35) | bit(28), bit(27) | bit(36)};

/// Grows runs of opposing discs outwards from the mover's; an empty square that ends one is a move.
constexpr Bits legal_moves(Board board) {
  Bits ends = 0;
  for (const int step : steps) {
    // A sandwiched disc is never on a side, which also stops runs from wrapping round the board.
    const Bits filling = step == 8 ? board.other : board.other & inner_columns;
    const Bits pairs = filling & filling << step;
    Bits rising = filling & board.own << step;
    Bits falling = filling & board.own >> step;
    rising |= filling & rising << step;
    falling |= filling & falling >> step;
    for (int twice = 0; twice < 2; ++twice) {
      rising |= pairs & rising << 2 * step;
      falling |= pairs >> step & falling >> 2 * step;
    }
    ends |= rising << step | falling >> step;
  }
  return ends & board.empty();
}

/// The discs that a move on an empty square turns over: none when the move is illegal.
///
///     along one ray     O O X - O
///     not opposing      0 0 1 1 0    the nearest of these must be the mover's,
///     flipped           1 1 0 0 0    and all before it turn
constexpr Bits flips(Board board, int square) {
  Bits flipped = 0;
  for (const Bits line : rays[square].rising) {
    const Bits stops = line & ~board.other;
    const Bits anchor = stops & -stops & board.own;
    flipped |= (anchor - Bits{anchor != 0}) & line;
  }
  for (const Bits line : rays[square].falling) {
    const Bits nearest = bit(63 - std::countl_zero((line & ~board.other) | 1));
    flipped |= -((nearest & line & board.own) << 1) & line;
  }
  return flipped;
}

}  // namespace othello
