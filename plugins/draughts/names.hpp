// Moves as people see and hear them.
#pragma once

#include <string>

#include "rules.hpp"

namespace draughts {

/// A capture by its ends alone, `39x17`, as players write it, unless another has the same ends.
std::string brief_name(const Game& game, Move move);

/// With its victims in the order of their squares, since a move may have several routes.
std::string name_in_words(const Game& game, Move move);

}  // namespace draughts
