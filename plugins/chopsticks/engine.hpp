// Expert, Master, analysis and `solve`, all read off the exact solution.
#pragma once

#include <parlor/search/thinking.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// Never gives away a result. In a drawn position Expert takes any move that holds, and Master the
/// one that sets the likeliest trap.
class Engine {
 public:
  parlor::Finding<Move> think(const Game& game, const parlor::Thinking<Move>& thinking) const;
};

}  // namespace chopsticks
