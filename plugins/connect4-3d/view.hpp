// Draws a position, and turns and zooms the view of it.
#pragma once

#include <parlor/canvas.hpp>

#include "rules.hpp"

namespace connect4_3d {

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene);

parlor::Reaction react_to(const parlor::Event& event, const parlor::View& view);

}  // namespace connect4_3d
