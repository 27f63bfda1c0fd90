// Moves that were played under one version of a game's rules may mean something else in another.
#pragma once

#include <optional>
#include <string>

#include "play/games.hpp"
#include "profiles/practice.hpp"

namespace parlor::play {

/// Says so, if the game was played under other rules than `info` has.
std::optional<Refusal> other_rules(const profiles::SavedGame& saved, const Info& info);

void note_rules(profiles::PracticePosition& position, const Info& info);
/// A position that does not say is taken to be of the first version.
bool has_other_rules(const profiles::PracticePosition& position, const Info& info);
/// A sentence on those that cannot be practised for that reason. Empty if there are none.
std::string left_out_by_rules(const std::vector<profiles::PracticePosition>& positions,
                              const Games& games);

}  // namespace parlor::play
