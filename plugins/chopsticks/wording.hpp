// Moves in words, for people who do not know the notation.
#pragma once

#include <string>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// "forward" for a tap of the hand straight ahead, which is the opponent's other side, or "across".
std::string way_name(const Move& tap);

/// "left across", "bump", "split 1 and 3".
std::string shown_text(const Game& game, const Move& move);

/// "left hand taps their right hand, making 3".
std::string spoken_text(const Game& game, const Move& move);

}  // namespace chopsticks
