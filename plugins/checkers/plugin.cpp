// The entry point of the Checkers plugin.
#include "plugin.hpp"

PARLOR_GAME(checkers::Plugin)
