// Glicko-2 ratings, after Mark Glickman's "Example of the Glicko-2 system".
#pragma once

#include <cstddef>
#include <span>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

/// The default is a newcomer's.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct RatedResult {
  Rating opponent;
  double score = 0;  ///< 1 for a win, 0.5 for a tie, 0 for a loss.
};

/// The rating after one period in which these games were played.
Rating rate(const Rating& before, std::span<const RatedResult> results);

/// For a game that declares no ratings: its `count` levels are spread evenly from 800 to 2000.
int default_level_rating(int rank, int count);

/// The index of the level nearest to `rating`, the weaker of two that are as near. `levels` is
/// weakest first and not empty.
std::size_t even_level(const Rating& rating, std::span<const RatedLevel> levels);

}  // namespace parlor::profiles
