// What the table of a network game says.
#pragma once

#include <string>

#include "play/network/visit.hpp"
#include "screens/table/table.hpp"

namespace parlor::screens {

/// What the other player is called, also before there is one.
std::string friend_at(const play::Visit& visit);

/// Why there is no position to show.
Banner absence_banner(const play::Visit& visit);
/// The line under the board, once the visit is seated.
Banner network_banner(const play::Visit& visit);
/// What a rematch waits for, if anything.
std::string rematch_words(const play::Visit& visit);
/// How a guest is to use the code.
std::string invitation_words(const play::Visit& visit);
/// "You go first · 5 min + 3 s" in an invitation, and "Network · 5 min + 3 s" afterwards.
std::string terms_words(const play::Visit& visit);

SeatPlate network_plate(const play::Visit& visit, Seat seat, profiles::Profile& owner,
                        bool result_shown);

}  // namespace parlor::screens
