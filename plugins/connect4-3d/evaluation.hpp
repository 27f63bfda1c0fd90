// How well the mover stands, for the SDK's search.
#pragma once

#include "rules.hpp"

namespace connect4_3d {

int evaluation_of(const Game& game);

/// Whether the mover is free of a line that must be blocked at once.
bool is_quiet(const Game& game);

}  // namespace connect4_3d
