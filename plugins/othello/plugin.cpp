// Exports Othello to the launcher.
#include "othello/ai/engine.hpp"
#include "othello/records/records.hpp"
#include "othello/rules.hpp"
#include "parlor/parlor.hpp"

PARLOR_GAME(othello::Game)
