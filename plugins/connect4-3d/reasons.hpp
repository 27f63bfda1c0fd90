// Why a move is a mistake, or good advice: the line that is threatened.
#pragma once

#include <parlor/coach.hpp>

#include "rules.hpp"

namespace connect4_3d {

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Game::Move>& asked);

}  // namespace connect4_3d
