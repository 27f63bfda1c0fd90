// Why a move is good or bad: mates, hanging pieces, forks, pins, skewers and discovered attacks.
#pragma once

#include <optional>

#include <parlor/coach.hpp>

#include "board/position.hpp"

namespace chess {

std::optional<parlor::Reason> reason_in(const Position& position, const parlor::Case<Move>& asked);

}  // namespace chess
