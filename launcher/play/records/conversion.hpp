// Between a game as a record file holds it and a game as it is stored.
#pragma once

#include <optional>

#include "match/ending.hpp"
#include "parlor/record.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::play {

/// For Profile::import_games. Options that the record leaves out are fixed at today's presets.
profiles::SavedGame from_record(Record record, const Info& info);

/// For an imported game whose moves stop short of the result that its record states: a draw was
/// agreed, and a loser resigned unless the record says that time ran out.
std::optional<match::Ending> stated_ending(const profiles::SavedGame& game);

Options without_presets(const Info& info, Options options);

/// Options at their presets are left out. A game that was played here gains the tags Date, Time
/// and TimeZone.
Record to_record(profiles::SavedGame game, const Info& info);

}  // namespace parlor::play
