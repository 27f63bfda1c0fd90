// The entry point of the Checkers plugin.
#include <parlor/parlor.hpp>

#include "ai/engine.hpp"
#include "records/pdn.hpp"
#include "rules.hpp"

PARLOR_GAME(checkers::Game)
