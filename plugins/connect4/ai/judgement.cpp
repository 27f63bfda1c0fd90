// Counts the threats and open windows that the rules of thumb weigh.
#include "judgement.hpp"

#include <parlor/search/fastest.hpp>

namespace connect4 {

namespace {

/// A bit for each of the 48 windows that are not upright, at the window's leftmost cell. Those
/// cells lie in the first four columns, which leaves the upper half for the diagonals.
///
///     bits 0 to 31     bits 32 to 63
///       - - - -          \ \ \ \     (the top three rows)
///       - - - -          / / / /     (the bottom three)
using Windows = std::uint64_t;

template <class Starts>
constexpr Windows windows(const Starts& starts) {
  return starts(line_steps[1]) | (starts(line_steps[2]) | starts(line_steps[3])) << 32;
}

constexpr auto windows_through = [] {
  std::array<Windows, columns * column_bits> table{};
  for (int bit = 0; bit < columns * column_bits; ++bit) {
    const Cells cell = Cells{1} << bit;
    table[bit] = windows([&](int step) {
      const Cells reach = cell | cell >> step | cell >> (2 * step) | cell >> (3 * step);
      return four_starts(whole_board, step) & reach;
    });
  }
  return table;
}();

/// The windows without an opposing disc, by the number of own discs in them.
struct Prospects {
  Windows none;
  Windows one;
  Windows two;

  Prospects(Cells own, Cells opposing) {
    const auto nth_cells = [](Cells cells, int nth) {
      return windows(
          [&](int step) { return (cells >> (nth * step)) & four_starts(whole_board, step); });
    };
    const Windows open =
        windows([&](int step) { return four_starts(whole_board & ~opposing, step); });
    const Windows a = nth_cells(own, 0);
    const Windows b = nth_cells(own, 1);
    const Windows c = nth_cells(own, 2);
    const Windows d = nth_cells(own, 3);
    const Windows ones_bit = a ^ b ^ c ^ d;
    const Windows twos_bit = (a & b) ^ (c & d) ^ ((a ^ b) & (c ^ d));
    none = open & ~ones_bit & ~twos_bit;
    one = open & ones_bit & ~twos_bit;
    two = open & ~ones_bit & twos_bit;
  }
};

/// The threats that are neither about to be blocked nor just above an opposing one.
Cells lasting_threats(Cells threats, Cells opposing_threats, Cells filled) {
  return threats & ~(opposing_threats << 1) & ~landing_cells(filled);
}

int count(std::uint64_t bits) { return std::popcount(bits); }

MoveWeights move_features(const Node& parent, const Node& child, const Prospects& own,
                          const Prospects& opposing) {
  const Cells cell = child.filled ^ parent.filled;
  const Cells threats = child.opposing_threats;
  const Cells lasting = lasting_threats(threats, child.own_threats, child.filled);
  const Cells first_moves = parent.plies % 2 == 0 ? whole_board : 0;
  const Windows through = windows_through[std::countr_zero(cell)];
  return {
      count(threats),
      count(lasting),
      count(lasting & odd_rows & first_moves),
      count(lasting & even_rows & ~first_moves),
      count(threats & child.safe),              // Forces the reply.
      count(child.safe),                        // The replies to refute.
      count(cell & (parent.own_threats >> 1)),  // Lets a threat be blocked.
      count(cell & even_rows & first_moves),
      count(cell & even_rows & ~first_moves),
      count(through),
      count(through & own.none),
      count(through & own.one),
      count(through & opposing.one),
      count(through & opposing.two),
      count((windows_through[std::countr_zero(cell) + 1]) & opposing.two),  // Opens a cell to them.
  };
}

Children::Each<int> rate_each(const Node& parent, const Children& children,
                              const MoveWeights& weights) {
  const Prospects own(parent.mover, parent.mover ^ parent.filled);
  const Prospects opposing(parent.mover ^ parent.filled, parent.mover);
  Children::Each<int> ratings{};
  for (int child = 0; child < children.count; ++child) {
    const auto features = move_features(parent, children.node(parent, child), own, opposing);
#pragma GCC unroll 16
    for (std::size_t at = 0; at < features.size(); ++at)
      ratings[child] += features[at] * weights[at];
  }
  return ratings;
}

}  // namespace

Children::Each<int> rate_moves(const Node& parent, const Children& children,
                               const MoveWeights& weights) {
  return parlor::fastest<rate_each>(parent, children, weights);
}

PositionFeatures position_features(const Node& node) {
  const bool first_moves = node.plies % 2 == 0;
  const Cells first = first_moves ? node.mover : node.mover ^ node.filled;
  const Cells first_threats = first_moves ? node.own_threats : node.opposing_threats;
  const Cells second_threats = first_moves ? node.opposing_threats : node.own_threats;
  const Cells firsts = lasting_threats(first_threats, second_threats, node.filled);
  const Cells seconds = lasting_threats(second_threats, first_threats, node.filled);
  const Prospects ones(first, first ^ node.filled);
  const Prospects others(first ^ node.filled, first);
  return {
      first_moves ? 1 : 0,
      first_moves ? 0 : -1,
      count(firsts & odd_rows),
      count(firsts & even_rows),
      -count(seconds & odd_rows),
      -count(seconds & even_rows),
      count(ones.none) - count(others.none),
      count(ones.one) - count(others.one),
      count(ones.two) - count(others.two),
  };
}

}  // namespace connect4
