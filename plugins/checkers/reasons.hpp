// Why a move is a mistake, or good advice: shots, pieces won and kings made.
#pragma once

#include <optional>

#include <parlor/coach.hpp>

#include "rules.hpp"

namespace checkers {

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Move>& asked);

}  // namespace checkers
