// How much of the tree the search leaves out. Margins are on the scale of score.hpp.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>

#include "ai/history.hpp"
#include "ai/score.hpp"

namespace draughts::selectivity {

/// Up to this depth, a calm position whose evaluation is far enough above beta is not searched.
constexpr int standing_depth = 3;
constexpr int standing_margin(int depth) { return 28 * depth; }

/// From this depth, a shallow search that ends far enough above beta stands for the full one.
constexpr int probing_depth = 3;
constexpr int probe_depth(int depth) { return depth * 2 / 5; }
constexpr int probe_margin(int depth) { return 12 + 7 * depth; }

/// From this depth, a remembered move is searched deeper when all others fall short by a margin.
constexpr int singular_depth = 8;
constexpr int singular_margin = 50;

/// How many times one line may go on past the horizon, by an offer or by meeting a threat.
constexpr int horizon_credit = 1;

/// By how many plies the search of a step is shortened, when `earlier` moves came before it.
inline int reduction(int depth, std::size_t earlier, int merit, Window window) {
  if (depth < 2 || earlier < (window.wide() ? 3U : 1U)) return 0;
  const auto lateness = static_cast<int>(std::bit_width(earlier));
  const auto height = static_cast<int>(std::bit_width(static_cast<unsigned>(depth)));
  const int eighths =
      6 + lateness * height - (window.wide() ? 4 : 0) - 8 * merit / History::most_merit;
  return std::clamp(eighths / 8, 0, depth - 1);
}

}  // namespace draughts::selectivity
