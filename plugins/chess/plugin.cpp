// The entry point of the Chess plugin.
#include "plugin.hpp"

PARLOR_GAME(chess::Plugin)
