// Positions for the Connect4 tests.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "connect4/plugin.hpp"

namespace connect4::testing {

inline Plugin played(std::string_view moves) { return *parlor::replay(Plugin{}, moves); }

/// 1 for a win, 0 for a draw and -1 for a loss; nothing if the range leaves it open.
inline std::optional<int> result_of(Range range) {
  return range.decided() ? std::optional(std::clamp(range.low, -1, 1)) : std::nullopt;
}

/// A game of that many random moves, none of which ends it.
inline Plugin random_game(int plies, parlor::Random& random) {
  Plugin game;
  while (game.plies() < plies) {
    const Plugin next = parlor::after(game, random.pick(game.moves()));
    if (!next.outcome().over()) {
      game = next;
    } else if (random.below(20) == 0) {
      game = {};  // There may be no way on.
    }
  }
  return game;
}

}  // namespace connect4::testing
