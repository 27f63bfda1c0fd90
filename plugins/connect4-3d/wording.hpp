// What is spoken of the pegs and the moves.
#pragma once

#include <string>

#include "rules.hpp"

namespace connect4_3d {

/// "Peg b2, from the bottom: Amber, Teal".
std::string peg_label(const Game& game, Game::Move peg);

/// "peg b2, level 3".
std::string spoken_move(const Game& game, Game::Move peg);

}  // namespace connect4_3d
