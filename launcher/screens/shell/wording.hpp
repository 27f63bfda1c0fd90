// How games, levels and results are put into words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plugin/game.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::screens {

class App;

/// "ongoing", "first", "second" or "draw".
std::string verdict_word(Verdict verdict);

/// "Yellow wins: four in a row." or, against the computer, "You win: four in a row."
std::string result_sentence(const Info& info, const plugin::Status& status,
                            std::optional<Seat> computer = {});

/// The game's name, or its id if it is not installed.
std::string game_name(const App& app, const std::string& id);

/// "2 Mar 2026", in local time.
std::string date_text(profiles::Time time);

/// The level's name, or its id if the game no longer has it.
std::string level_name(const Info& info, const std::string& id);

/// The name of an option's value.
std::string value_name(const Option& option, const std::string& value);

/// A game's levels with their ranks and ratings.
std::vector<profiles::RatedLevel> ladder_of(const Info& info);

}  // namespace parlor::screens
