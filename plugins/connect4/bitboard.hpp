// Sets of cells as bits, and the lines of four among them.
#pragma once

#include <bit>
#include <cstdint>

namespace connect4 {

inline constexpr int columns = 7;
inline constexpr int rows = 6;
inline constexpr int cell_count = columns * rows;

/// A byte for each column, so that a byte swap mirrors the board. The bits above the top row stay
/// clear, which keeps a shifted line from wrapping into the next column.
///
///     .  .  .  .  .  .  .
///     .  .  .  .  .  .  .
///     5 13 21 29 37 45 53
///     4 12 20 28 36 44 52
///     3 11 19 27 35 43 51
///     2 10 18 26 34 42 50
///     1  9 17 25 33 41 49
///     0  8 16 24 32 40 48
using Cells = std::uint64_t;

inline constexpr int column_bits = 8;
inline constexpr Cells bottom_row = 0x0001'0101'0101'0101;
inline constexpr Cells whole_board = bottom_row * 0b111111;

/// The distance in bits between neighbours on a line: up, across, and the two diagonals.
inline constexpr int line_steps[] = {1, column_bits, column_bits - 1, column_bits + 1};

constexpr Cells cell_at(int column, int row) { return Cells{1} << (column * column_bits + row); }
constexpr Cells column_cells(int column) { return Cells{0b111111} << (column * column_bits); }
constexpr int column_of(Cells cell) { return std::countr_zero(cell) / column_bits; }
constexpr Cells mirrored(Cells cells) { return __builtin_bswap64(cells) >> column_bits; }

// The templates below take `Cells`, or a vector of them to work on several boards at once.

/// The lowest empty cell of each column that has one: the carry ripples up through the discs.
template <class Set>
constexpr Set landing_cells(Set filled) {
  return (filled + bottom_row) & whole_board;
}

/// The first cell of each four that runs through `cells` with that step.
template <class Set>
constexpr Set four_starts(Set cells, int step) {
  const Set pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

/// The first cell of each four in any direction.
template <class Set>
constexpr Set four_starts(Set cells) {
  return four_starts(cells, line_steps[0]) | four_starts(cells, line_steps[1]) |
         four_starts(cells, line_steps[2]) | four_starts(cells, line_steps[3]);
}

constexpr bool has_four(Cells cells) { return four_starts(cells) != 0; }

/// The empty cells in which one more disc would give `discs` a four.
template <class Set>
constexpr Set threat_cells(Set discs, Set filled) {
  const auto gaps = [&](int step) {
    const Set pairs = discs & (discs >> step);
    return ((pairs << (2 * step)) & ((discs << (3 * step)) | (discs >> step))) |  // xxx. xx.x
           ((pairs >> step) & ((discs >> (3 * step)) | (discs << step)));         // .xxx x.xx
  };
  const Set on_top = (discs << 1) & (discs << 2) & (discs << 3);
  return (on_top | gaps(line_steps[1]) | gaps(line_steps[2]) | gaps(line_steps[3])) &
         (filled ^ whole_board);
}

/// Every one of `cells` that is part of a four.
constexpr Cells cells_in_fours(Cells cells) {
  Cells found = 0;
  for (const int step : line_steps) {
    const Cells starts = four_starts(cells, step);
    found |= starts | (starts << step) | (starts << (2 * step)) | (starts << (3 * step));
  }
  return found;
}

}  // namespace connect4
