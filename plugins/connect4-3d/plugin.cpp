// Exports the game.
#include "plugin.hpp"

PARLOR_GAME(connect4_3d::Plugin)
