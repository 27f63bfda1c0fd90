// Between a game as a record file holds it and a game as it is stored.
#pragma once

#include "parlor/record.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::play {

/// For Profile::import_games. Options that the record leaves out are fixed at today's presets.
profiles::SavedGame from_record(Record record, const Info& info);

Options without_presets(const Info& info, Options options);

/// Options at their presets are left out. A game that was played here gains the tags Date, Time
/// and TimeZone.
Record to_record(profiles::SavedGame game, const Info& info);

}  // namespace parlor::play
