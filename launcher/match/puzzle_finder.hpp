// Finds puzzles in the games that any game's weaker levels play against each other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "match/assessor.hpp"
#include "match/puzzle.hpp"

namespace parlor::match {

struct Hunt {
  std::size_t count = 20;
  std::uint64_t seed = 1;
  Effort effort{25};           ///< For each move of a position that looks like a puzzle.
  std::size_t patience = 200;  ///< It ends after this many games in a row without a new one.
};

/// No two have the same position. They are spread over the difficulties, as far as the game has
/// some of each. `found` is told of each at once.
std::vector<Puzzle> find_puzzles(Assessor& assessor, const Hunt& hunt,
                                 const std::function<void(const Puzzle&)>& found);

}  // namespace parlor::match
