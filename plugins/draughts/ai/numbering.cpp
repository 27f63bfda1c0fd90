// Ranks armies in the combinatorial number system.
#include "ai/numbering.hpp"

#include <stdexcept>

namespace draughts {
namespace {

constexpr int most_codes = 100;

/// `ways[k][n]` is the number of ways to choose k things of n.
constexpr auto ways = [] {
  std::array<std::array<std::uint32_t, most_codes + 1>, most_table_pieces> table{};
  table[0].fill(1);
  for (int k = 1; k < most_table_pieces; ++k) {
    for (int n = 1; n <= most_codes; ++n) table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
  }
  return table;
}();

}  // namespace

Numbering::Numbering(Variant variant, int pieces) : variant_(variant), pieces_(pieces) {
  if (pieces < 0 || pieces > most_table_pieces) {
    throw std::runtime_error("the endgame tables hold at most five pieces");
  }
  const Geometry& shape = geometry_of(variant);
  for (int code = 0; code < shape.square_count(); ++code) codes_[shape.cell_of(code + 1)] = code;
  for (int total = 2; total <= pieces; ++total) {
    for (int own = 1; own < total; ++own) {
      const int opposing = total - own;
      begins_[own][opposing] = size();
      groups_.push_back({own, opposing, size(), size() + armies(own) * armies(opposing)});
    }
  }
}

Numbering::Group Numbering::hunts() const {
  if (variant_ != Variant::brazilian || pieces_ < 4) return {};
  // Kings have the lowest codes, so armies of kings alone have the lowest ranks.
  const std::size_t trios = ways[3][geometry_of(variant_).square_count()];
  return {1, 3, begins_[1][3], begins_[1][3] + trios * armies(1)};
}

std::size_t Numbering::armies(int pieces) const {
  return ways[pieces][2 * geometry_of(variant_).square_count()];
}

std::size_t Numbering::number_of(const Board& board) const {
  struct Ranked {
    int pieces = 0;
    std::size_t rank = 0;
  };
  const Board upright = board.upright();
  const int first_man = board.geometry().square_count();
  const auto ranked = [&](Bits army) {
    Ranked so_far;
    for (Bits kings = army & upright.kings; kings != 0; kings = without_first(kings)) {
      so_far.rank += ways[++so_far.pieces][codes_[first_cell(kings)]];
    }
    for (Bits men = army & ~upright.kings; men != 0; men = without_first(men)) {
      so_far.rank += ways[++so_far.pieces][first_man + codes_[first_cell(men)]];
    }
    return so_far;
  };
  const Ranked own = ranked(upright.own);
  const Ranked opposing = ranked(upright.opposing);
  // The mover's pieces change fastest: a step of theirs changes the result least often.
  return begins_[own.pieces][opposing.pieces] + opposing.rank * armies(own.pieces) + own.rank;
}

Board Numbering::army(int pieces, std::size_t rank) const {
  const Geometry& shape = geometry_of(variant_);
  Board board{.variant = variant_};
  int code = 2 * shape.square_count();
  for (int left = pieces; left > 0; --left) {
    while (ways[left][code] > rank) --code;
    rank -= ways[left][code];
    const Bits piece = bit(shape.cell_of(code % shape.square_count() + 1));
    board.own |= piece;
    if (code < shape.square_count()) board.kings |= piece;
  }
  return board;
}

}  // namespace draughts
