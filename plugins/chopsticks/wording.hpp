// Moves and hands in words, for people who do not know the notation.
#pragma once

#include <string>
#include <string_view>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// "Blue's left hand".
std::string hand_name(Seat seat, Side side);

/// "Your left hand".
std::string own_hand_name(Side side);

/// "Their left hand".
std::string their_hand_name(Side side);

/// "Your left hand, 2 fingers" or "Your left hand, out".
std::string hand_label(std::string_view name, int fingers);

/// Adds what a tap leaves on the hand: "…, making 3" or "…, putting it out".
std::string with_result(std::string_view tap, int fingers);

/// "left across", "bump", "split 1 and 3".
std::string shown_text(const Game& game, const Move& move);

/// "left hand taps their right hand, making 3".
std::string spoken_text(const Game& game, const Move& move);

}  // namespace chopsticks
