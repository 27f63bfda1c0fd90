// The positions one safe move ahead, and what can be proven of them without a search.
#pragma once

#include <array>

#include "node.hpp"

namespace connect4 {

/// One array for each property, so that four children are worked out at once.
struct Children {
  template <class T>
  using Each = std::array<T, 8>;

  Each<Cells> cell;     ///< Where the disc lands.
  Each<Cells> threats;  ///< The mover's threats after it.
  Each<Cells> replies;  ///< The opponent's safe replies.
  int count;
  int assured;  ///< A score that one of the moves is sure to reach.

  /// Takes a node with at least one safe move and two empty cells.
  explicit Children(const Node& parent);

  Node node(const Node& parent, int child) const {
    return parent.after(cell[child], threats[child], replies[child]);
  }
};

}  // namespace connect4
