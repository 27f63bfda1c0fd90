// Why a move is a mistake, or good advice: the sum that puts a hand out.
#pragma once

#include <optional>
#include <string>

#include <parlor/coach.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

std::optional<parlor::Reason> reason_in(const Game& game, const parlor::Case<Move>& asked);

/// "first-left": unlike a target's id, it is the same from either side of the table.
std::string mark_of(Seat seat, Side side);

}  // namespace chopsticks
