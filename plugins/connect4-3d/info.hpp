// What the launcher shows about the game, and the prizes that it awards.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "rules.hpp"

namespace connect4_3d {

// TRANSLATORS: The sides are named after the colours of their beads.
inline constexpr std::array colour_names = {parlor::phrase("Amber"), parlor::phrase("Teal")};

parlor::Info about();

/// The ids of the prizes that `seat` has earned in a finished game.
std::vector<std::string> prizes_for(const Game& game, parlor::Seat seat);

}  // namespace connect4_3d
