// Expert, Master, analysis and `solve`, all read off the exact solution.
#pragma once

#include <parlor/search/thinking.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// Master is perfect, and in a drawn position sets the likeliest trap. Expert plays the same way,
/// but takes any result more than eight plies away for a draw.
class Game::Engine {
 public:
  parlor::Finding<Move> think(const Game& game, const parlor::Thinking<Move>& thinking) const;
};

}  // namespace chopsticks
