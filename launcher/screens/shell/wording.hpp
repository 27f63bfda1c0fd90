// How games, levels and results are put into words.
#pragma once

#include <optional>
#include <string>

#include <parlor/info.hpp>

#include "match/ending.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::screens {

/// "Yellow wins: four in a row." or, against the computer, "You win: four in a row."
std::string result_sentence(const Info& info, const match::Ending& ending,
                            std::optional<Seat> computer = {});

/// What the player in the other seat is called.
std::string opponent_name(Mode mode);

std::string mode_name(Mode mode);
/// "Won", "Lost" or "Tied".
std::string fortune_name(profiles::Fortune fortune);

/// "2 Mar 2026", in local time.
std::string date_text(profiles::Time time);

/// To the nearest whole number.
std::string whole_text(double number);

/// The level's name, or its id if the game no longer has it.
std::string level_name(const Info& info, const std::string& id);

/// The name of an option's value.
std::string value_name(const Option& option, const std::string& value);

}  // namespace parlor::screens
