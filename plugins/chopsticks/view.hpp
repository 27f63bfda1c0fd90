// A frame of Chopsticks, with its targets and sounds.
#pragma once

#include <parlor/canvas.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

void draw_game(parlor::Canvas& canvas, const Game& game, const parlor::Scene<Game>& scene);

}  // namespace chopsticks
