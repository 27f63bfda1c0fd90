// Exports Chopsticks.
#include "chopsticks/plugin.hpp"

PARLOR_GAME(chopsticks::Plugin)
