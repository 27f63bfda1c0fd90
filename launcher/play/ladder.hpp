// A game's levels as steps, and which of them to suggest.
#pragma once

#include <optional>
#include <string>

#include <parlor/info.hpp>

#include "profiles/progress/tally.hpp"

namespace parlor::play {

/// The level of that id, which the game must have.
profiles::RatedLevel rated_level(const Info& info, const std::string& id);

/// The id of the next step up, if there is one.
std::optional<std::string> level_above(const Info& info, const std::string& id);

/// The id of the level to try. It begins as the game's default, and each rated game moves it at
/// most one step towards an even match: never up after a loss, nor down after a win, nor more than
/// one above the highest that has been beaten.
std::string suggested_level(const Info& info, const profiles::GameRecord& record);

}  // namespace parlor::play
