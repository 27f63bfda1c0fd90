// Why a move is a mistake, or good advice: corners, and having moves to choose from.
#pragma once

#include "othello/rules.hpp"
#include "parlor/coach.hpp"

namespace othello {

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Move>& asked);

}  // namespace othello
