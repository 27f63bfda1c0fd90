// Exports Othello to the launcher.
#include "othello/plugin.hpp"

PARLOR_GAME(othello::Plugin)
