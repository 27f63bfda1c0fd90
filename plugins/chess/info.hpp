// What Chess tells the player: its card, its pages and its prizes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "board/position.hpp"

namespace chess {

parlor::Info about();

/// For all the positions of a finished game, in order.
std::vector<std::string> prizes_for(Seat seat, std::span<const Position> positions);

}  // namespace chess
