// What is spoken of the columns and the moves.
#pragma once

#include <string>

#include "rules.hpp"

namespace connect4 {

/// "Column 4, from the bottom: Yellow, Red".
std::string column_label(const Game& game, Game::Move column);

/// "column 4".
std::string spoken_move(const Game& game, Game::Move column);

}  // namespace connect4
