// The picture of a game, with its targets and sounds.
#pragma once

#include "othello/rules.hpp"
#include "parlor/canvas.hpp"

namespace othello {

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene);

}  // namespace othello
