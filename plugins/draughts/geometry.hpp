// The squares of both boards as bits.
//
// One unused bit follows every second row, so that a diagonal step is always a shift by 5 or 6
// and a step off the side lands on no square. The Brazilian board is the top left corner of the
// international one, so the same shifts serve both:
//
//     international square numbers                      bits
//     .  1  .  2  .  3  .  4  .  5      .  0  .  1  .  2  .  3 | .  4        Black's home row
//     6  .  7  .  8  .  9  . 10  .      5  .  6  .  7  .  8  . | 9  . (10)
//     . 11  . 12  . 13  . 14  . 15      . 11  . 12  . 13  . 14 | . 15
//    16  . 17  . 18  . 19  . 20  .     16  . 17  . 18  . 19  . |20  . (21)
//     . 21  . 22  . 23  . 24  . 25      . 22  . 23  . 24  . 25 | . 26
//    26  . 27  . 28  . 29  . 30  .     27  . 28  . 29  . 30  . |31  . (32)
//     . 31  . 32  . 33  . 34  . 35      . 33  . 34  . 35  . 36 | . 37
//    36  . 37  . 38  . 39  . 40  .     38  . 39  . 40  . 41  . |42  . (43)
//                                      ------------------------+
//     . 41  . 42  . 43  . 44  . 45      . 44  . 45  . 46  . 47   . 48
//    46  . 47  . 48  . 49  . 50  .     49  . 50  . 51  . 52  .  53  .        White's home row
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include <parlor/rules.hpp>

namespace draughts {

using parlor::Seat;
using Bits = std::uint64_t;

constexpr Seat white = Seat::first;
constexpr Seat black = Seat::second;

enum class Variant : std::uint8_t { international, brazilian };

constexpr int cell_count = 54;  ///< A cell is the place of a square's bit.

constexpr Bits bit(int cell) { return Bits{1} << cell; }
constexpr int first_cell(Bits bits) { return std::countr_zero(bits); }
constexpr Bits without_first(Bits bits) { return bits & (bits - 1); }

constexpr int row_start(int row) { return 5 * row + row / 2; }
constexpr int row_of(int cell) { return (cell - cell / 11) / 5; }
constexpr int column_of(int cell) {
  return 2 * (cell - row_start(row_of(cell))) + 1 - row_of(cell) % 2;
}

/// Adds neighbouring bits, then pairs, then nibbles, then all bytes. Where the processor is not
/// known to count bits, `std::popcount` would be a call into the compiler's library.
constexpr int count(Bits bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// The four diagonal steps. White's men step along the first two, and Black's along the others.
constexpr std::array<int, 4> diagonals{-6, -5, 5, 6};

/// Rotating serves both signs; a bit that leaves the board by a step reaches no square.
constexpr Bits shifted(Bits bits, int step) { return std::rotl(bits, step); }

/// The pieces and all the squares that they can slide to, found by doubling the stride.
template <int Step>
constexpr Bits slid(Bits pieces, Bits vacant) {
  pieces |= shifted(pieces, Step) & vacant;
  vacant &= shifted(vacant, Step);
  pieces |= shifted(pieces, 2 * Step) & vacant;
  vacant &= shifted(vacant, 2 * Step);
  pieces |= shifted(pieces, 4 * Step) & vacant;
  vacant &= shifted(vacant, 4 * Step);
  return pieces | (shifted(pieces, 8 * Step) & vacant);
}

/// The squares on which one of the `men` could jump a piece along that diagonal.
constexpr Bits covered(Bits men, Bits vacant, int step) {
  return (men << step & vacant >> step) | (men >> step & vacant << step);
}

/// A board of `size` by `size`, whose dark squares are numbered from 1 at the top left.
struct Geometry {
  int size;
  Bits squares = rows(0, size);
  std::array<Bits, 2> far_rows{rows(0, 1), rows(size - 1, size)};  ///< By seat.

  constexpr int width() const { return size / 2; }
  constexpr int square_count() const { return size * width(); }
  constexpr int army_size() const { return (width() - 1) * width(); }

  constexpr int cell_of(int square) const {
    return row_start((square - 1) / width()) + (square - 1) % width();
  }
  constexpr int square_of(int cell) const {
    return row_of(cell) * width() + cell - row_start(row_of(cell)) + 1;
  }

  /// The squares from the row `first` up to, but without, the row `end`.
  constexpr Bits rows(int first, int end) const {
    Bits bits = 0;
    for (int row = first; row < end; ++row) bits |= (bit(width()) - 1) << row_start(row);
    return bits;
  }

  /// The squares as the other player sees them, which is the same bits in reverse order.
  constexpr Bits turned(Bits bits) const {
    bits = __builtin_bswap64(bits);
    bits = (bits >> 4 & 0x0f0f0f0f0f0f0f0f) | (bits & 0x0f0f0f0f0f0f0f0f) << 4;
    bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
    bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
    return bits >> std::countl_zero(squares);
  }
};

inline constexpr std::array<Geometry, 2> geometries{Geometry{10}, Geometry{8}};

constexpr const Geometry& geometry_of(Variant variant) {
  return geometries[static_cast<std::size_t>(variant)];
}

}  // namespace draughts
