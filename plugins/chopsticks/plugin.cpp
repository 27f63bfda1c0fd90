// Exports Chopsticks.
#include <parlor/parlor.hpp>

#include "chopsticks/engine.hpp"

PARLOR_GAME(chopsticks::Game)
