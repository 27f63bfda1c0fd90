// Games between two profiles. Each has a copy, and either can be mended from the other.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "profiles/household/store.hpp"

namespace parlor::play {

/// Keeps with the game the prizes that a seat has earned in it, for a copy that has to be mended.
void note_prizes(profiles::SavedGame& game, Seat seat,
                 const std::vector<profiles::GamePrize>& prizes);

/// Saves `game`, which is the owner's, in both profiles.
void save_for_both(profiles::SavedGame& game, profiles::Profile& owner, profiles::Profile& partner);

/// The later of the two copies of the game at their table, from the owner's side.
std::optional<profiles::SavedGame> shared_game(std::string_view game,
                                               const profiles::Profile& owner,
                                               const profiles::Profile& partner);

/// Gives `profile` the games between the two that only `partner` has, as after a crash between the
/// two writes, and the prizes that it earned in them.
void take_missing_games(profiles::Profile& profile, const profiles::Profile& partner);

/// The same from every profile with whom it has a game that has not ended.
void take_missing_games(profiles::Profile& profile, const profiles::Store& store);

}  // namespace parlor::play
