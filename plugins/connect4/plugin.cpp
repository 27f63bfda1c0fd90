// The game's entry point.
#include "plugin.hpp"

PARLOR_GAME(connect4::Plugin)
