// What Chopsticks tells the launcher about itself: options, keys, pages, scores and prizes.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

parlor::Info about();

/// "3 fingers".
std::string score_text(const Game& game, Seat seat);

/// The ids of the prizes that `seat` has earned in a finished game.
std::vector<std::string> prizes_for(const Game& game, Seat seat, std::span<const Game> earlier);

}  // namespace chopsticks
