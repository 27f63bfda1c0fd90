// Why a move is a mistake, or good advice: fours, blocks and double threats.
#pragma once

#include <parlor/coach.hpp>

#include "rules.hpp"

namespace connect4 {

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Game::Move>& asked);

}  // namespace connect4
