// What the evaluation sees of a position. The engine and the learner both read it from here.
//
// The main features are tiles: every patch of four rows by four columns that starts on an even
// column. Each of its eight dark squares is empty, the mover's man or an opposing man, so a tile
// reads as eight digits in base 3, and has a weight for each reading.
//
//     .  0  .  1        One row gives two digits to each of up to four tiles side by side. They
//     2  .  3  .        are worked out together, in the 16-bit lanes of one word:
//     .  4  .  5
//     6  .  7  .            [ squares 3, 4 | squares 2, 3 | squares 1, 2 | squares 0, 1 ]
#pragma once

#include <algorithm>
#include <cstdlib>

#include "board.hpp"

namespace draughts {

constexpr int tile_rows = 4;
constexpr int tile_readings = 6561;

constexpr int tiles_across(int size) { return size / 2 - 1; }
constexpr int tile_count(int size) { return (size - tile_rows + 1) * tiles_across(size); }

/// Where each kind of feature begins among the weights.
namespace feature {

constexpr int scale_length = 32;  ///< The values of a measure that have a weight each.
constexpr int material_count = 1024;

constexpr int men_lead = 0;
constexpr int kings_lead = men_lead + 1;
constexpr int material = kings_lead + 1;
constexpr int tempo_lead = material + material_count;

/// Those that each side has. The opponent's follow the mover's.
constexpr int lean = 0;
constexpr int free_steps = lean + scale_length;
constexpr int safe_flights = free_steps + scale_length;
constexpr int king_cell = safe_flights + scale_length;
constexpr int side_length = king_cell + cell_count;
constexpr int own_side = tempo_lead + 2 * scale_length;
constexpr int opposing_side = own_side + side_length;

constexpr int tiles = opposing_side + side_length;
constexpr int total(int size) { return tiles + tile_count(size) * tile_readings; }

}  // namespace feature

/// Each weight has a value for a full board and one for an empty board, which are blended.
constexpr int full_phase = 64;

/// What decides how the sum of the weights is read.
struct Stage {
  int phase;     ///< From `full_phase` at the start, down to 0.
  int material;  ///< The class of the material, which says how drawish a lead is.
};

namespace detail {

/// What the men of one side on one row add to the tiles and to the totals.
struct RowReading {
  std::uint64_t lanes;
  std::uint32_t men;
  std::uint32_t places;  ///< The sum of their places in the row, from 0.
};

inline constexpr auto row_readings = [] {
  std::array<RowReading, 32> readings{};
  for (unsigned men = 0; men < readings.size(); ++men) {
    for (unsigned place = 0; place < 5; ++place) {
      if ((men >> place & 1) == 0) continue;
      if (place < 4) readings[men].lanes += Bits{1} << 16 * place;
      if (place > 0) readings[men].lanes += Bits{3} << 16 * (place - 1);
      readings[men].men += 1;
      readings[men].places += place;
    }
  }
  return readings;
}();

/// Sums over the men of one side.
struct Totals {
  int men = 0;
  int rows = 0;
  int columns = 0;

  void add(const RowReading& reading, int row) {
    const auto here = static_cast<int>(reading.men);
    men += here;
    rows += row * here;
    columns += 2 * static_cast<int>(reading.places) + (row % 2 == 0 ? here : 0);
  }
};

constexpr int on_scale(int measure) { return std::min(measure, feature::scale_length - 1); }

/// The mover's steps that put no man where it can be jumped at once. `Ahead` is -1 for White.
template <int Ahead>
int free_steps(const Board& board) {
  const Bits vacant = board.vacant();
  const auto targets = [&](int step, int across) {
    return shifted(board.own & ~board.kings, step) & vacant & ~shifted(board.opposing, -step) &
           ~covered(board.opposing, vacant, across);
  };
  return count(targets(6 * Ahead, 5) | targets(5 * Ahead, 6));
}

template <class Visit>
void visit_kings(const Board& board, int side, Visit& visit) {
  const Bits kings = board.own & board.kings;
  if (kings == 0) return;
  for (Bits rest = kings; rest != 0; rest = without_first(rest)) {
    visit(side + feature::king_cell + first_cell(rest), 1);
  }
  const Bits vacant = board.vacant();
  const Bits reach = slid<-6>(kings, vacant) | slid<-5>(kings, vacant) | slid<5>(kings, vacant) |
                     slid<6>(kings, vacant);
  const Bits unsafe = covered(board.opposing, vacant, 5) | covered(board.opposing, vacant, 6);
  visit(side + feature::safe_flights + on_scale(count(reach & vacant & ~unsafe)), 1);
}

template <int Size, class Visit>
void visit_tiles(const std::array<std::uint64_t, Size>& rows, Visit& visit) {
  constexpr int across = tiles_across(Size);
#pragma GCC unroll 8
  for (int top = 0; top + tile_rows <= Size; ++top) {
    const std::uint64_t lanes =
        rows[top] + 9 * rows[top + 1] + 81 * (rows[top + 2] + 9 * rows[top + 3]);
#pragma GCC unroll 4
    for (int lane = 0; lane < across; ++lane) {
      const int tile = top * across + lane;
      const auto reading = static_cast<std::uint16_t>(lanes >> 16 * lane);
      visit(feature::tiles + tile * tile_readings + reading, 1);
    }
  }
}

template <int Size, class Visit>
Stage visit_upright(const Board& board, Visit& visit) {
  std::array<std::uint64_t, Size> rows;
  Totals own;
  Totals opposing;
#pragma GCC unroll 10
  for (int row = 0; row < Size; ++row) {
    const RowReading& ours = row_readings[(board.own & ~board.kings) >> row_start(row) & 31];
    const RowReading& theirs = row_readings[(board.opposing & ~board.kings) >> row_start(row) & 31];
    rows[row] = ours.lanes + 2 * theirs.lanes;
    own.add(ours, row);
    opposing.add(theirs, row);
  }
  visit_tiles<Size>(rows, visit);

  const auto lean = [](const Totals& side) {
    return on_scale(std::abs(2 * side.columns - (Size - 1) * side.men) / 2);
  };
  const int tempo = (Size - 1) * own.men - own.rows - opposing.rows;
  visit(feature::men_lead, own.men - opposing.men);
  visit(feature::tempo_lead + feature::scale_length + std::clamp(tempo, -31, 31), 1);
  visit(feature::own_side + feature::lean + lean(own), 1);
  visit(feature::opposing_side + feature::lean + lean(opposing), 1);
  visit(feature::own_side + feature::free_steps + on_scale(free_steps<-1>(board)), 1);
  visit(feature::opposing_side + feature::free_steps + on_scale(free_steps<1>(board.passed())), 1);

  int material = std::min(own.men, 7) * 8 + std::min(opposing.men, 7);
  if (board.kings != 0) {
    const int own_kings = count(board.own & board.kings);
    const int opposing_kings = count(board.opposing & board.kings);
    material += 64 * (std::min(own_kings, 3) * 4 + std::min(opposing_kings, 3));
    visit(feature::kings_lead, own_kings - opposing_kings);
    visit_kings(board, feature::own_side, visit);
    visit_kings(board.passed(), feature::opposing_side, visit);
  }
  visit(feature::material + material, 1);
  return {full_phase * (own.men + opposing.men) / (2 * Geometry{Size}.army_size()), material};
}

}  // namespace detail

/// Calls `visit(feature, times)` for each feature of the position, as the mover sees it.
template <class Visit>
Stage visit_features(const Board& board, Visit visit) {
  return board.variant == Variant::brazilian ? detail::visit_upright<8>(board.upright(), visit)
                                             : detail::visit_upright<10>(board.upright(), visit);
}

}  // namespace draughts
