// Positions for the Othello tests.
#pragma once

#include <string_view>
#include <vector>

#include "othello/rules.hpp"
#include "parlor/notation.hpp"
#include "parlor/random.hpp"

namespace othello::test {

inline constexpr std::string_view black_is_stuck =
    "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";
inline constexpr std::string_view shortest_game = "d3 c3 b3 d2 e1 d6 d7 e3 f4";

inline Game played(std::string_view moves) { return *parlor::replay(Game{}, moves); }

/// Every position of a random game, from the start to the finished one.
inline std::vector<Game> random_game(std::uint64_t seed) {
  parlor::Random random(seed);
  std::vector<Game> positions(1);
  while (!positions.back().outcome().over()) {
    positions.push_back(parlor::after(positions.back(), random.pick(positions.back().moves())));
  }
  return positions;
}

/// Unfinished positions with that many empty squares, one from each random game.
inline std::vector<Game> random_positions(std::size_t wanted, int empties) {
  std::vector<Game> found;
  for (std::uint64_t seed = 0; found.size() < wanted; ++seed) {
    for (const Game& game : random_game(seed)) {
      if (game.board().empties() != empties || game.outcome().over()) continue;
      found.push_back(game);
      break;
    }
  }
  return found;
}

}  // namespace othello::test
