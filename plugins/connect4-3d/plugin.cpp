// Exports the game.
#include "rules.hpp"

PARLOR_GAME(connect4_3d::Game)
