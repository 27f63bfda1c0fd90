// A profile's invitations and network games, as they are stored.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "network/docket.hpp"
#include "play/network/approach.hpp"

namespace parlor::play {

inline constexpr std::size_t most_network_games = 16;

/// Those that are not done with, the one that changed last first.
std::vector<network::Docket> open_dockets(const profiles::Profile& profile);
std::optional<network::Docket> find_docket(const profiles::Profile& profile, std::string_view code);

/// The last game of that kind that the profile hosts, if one is under way, and else a new one.
Approach resuming_or(const Hosting& hosting, const profiles::Profile& profile,
                     network::Instant now);

/// Of those that are done with, only the latest few stay.
void keep_docket(profiles::Profile& profile, const network::Docket& docket);
/// A game of its that is under way goes into History as unfinished.
void discard_docket(profiles::Profile& profile, const std::string& code);
/// So does any network game whose docket is not here, as in a profile that was imported.
void shelve_strays(profiles::Profile& profile);

/// Who has the other seat in the games of that docket.
profiles::Occupant friend_in(const network::Docket& docket);
/// As a profile could be called, or else empty.
std::string friends_name(const network::Docket& docket);

/// Nothing if the profile has named none.
std::optional<network::BrokerLogin> broker_login(const profiles::Profile& profile);

}  // namespace parlor::play
