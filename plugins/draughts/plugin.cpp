// The entry point of the Draughts plugin.
#include "plugin.hpp"

PARLOR_GAME(draughts::Plugin)
