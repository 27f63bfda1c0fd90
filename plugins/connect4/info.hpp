// What the launcher shows about the game, and the prizes that it awards.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "rules.hpp"

namespace connect4 {

inline constexpr std::array colour_names = {parlor::phrase("Yellow"), parlor::phrase("Red")};

parlor::Info about();

/// The ids of the prizes that `seat` has earned in a finished game.
std::vector<std::string> prizes_for(const Game& game, parlor::Seat seat);

}  // namespace connect4
