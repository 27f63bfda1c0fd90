// How the games of a history are put into words.
#pragma once

#include <string>

#include <parlor/info.hpp>

#include "profiles/saved_game.hpp"

namespace parlor::screens {

/// The name in the record, or else the side's.
std::string player_name(const Info& info, const profiles::GameSummary& game, Seat seat);
/// "Othello · Mia", or for an imported game both names.
std::string pairing(const std::string& game_name, const Info& info,
                    const profiles::GameSummary& game);
/// "Won", or for an imported game "Black won".
std::string outcome_label(const Info& info, const profiles::GameSummary& game);
/// "30 moves · 2 Mar 2026".
std::string particulars(const profiles::GameSummary& game);
/// The event and date of an imported game, or how one that was played here ended.
std::string occasion(const Info& info, const profiles::SavedGame& game);

}  // namespace parlor::screens
