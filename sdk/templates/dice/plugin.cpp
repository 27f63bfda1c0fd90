#include "game.hpp"

PARLOR_GAME(Game)
