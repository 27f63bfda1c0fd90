// From a saved game to a match, and back.
#pragma once

#include "match/match.hpp"
#include "profiles/practice.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

/// The match as it was left: its moves, those that were undone, and its ending. It takes one call
/// to the game, in time that is linear in the moves. A refusal names the move that does not replay.
Result<match::Match> open_match(plugin::Game& game, const profiles::SavedGame& saved);

/// Writes the moves and the ending of `match` into the game that it was opened from.
void write_back(const match::Match& match, profiles::SavedGame& saved);

/// A person has made a move in it, whether or not that was taken back.
bool has_been_touched(const profiles::SavedGame& game);

/// The history's own copy, with the variations that it has now. Nothing if it is not there: a game
/// that was taken back and played on keeps its id, but is another game.
std::optional<profiles::SavedGame> kept_in_history(const profiles::Profile& profile,
                                                   const profiles::SavedGame& game);

/// The position that a saved game has reached, for a picture.
plugin::Line line_of(const profiles::SavedGame& saved);

/// The game that leads to a practice position.
profiles::SavedGame game_behind(const profiles::PracticePosition& position);

/// As people count them, and as the move list numbers them: a ply of each side is one move.
std::uint32_t moves_in(const profiles::GameSummary& game);

}  // namespace parlor::play
