// How games, levels and results are put into words.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <parlor/info.hpp>

#include "match/ending.hpp"
#include "network/docket.hpp"
#include "play/games.hpp"
#include "plugin/words.hpp"
#include "profiles/profile.hpp"

namespace parlor::screens {

/// "Yellow wins: four in a row." or, against the computer, "You win: four in a row."
std::string result_sentence(const Info& info, const match::Ending& ending,
                            std::optional<Seat> computer = {});
/// The same for a game at the table, by name where both players have one.
std::string result_sentence(const Info& info, const match::Ending& ending,
                            const profiles::SavedGame& game);

/// How an ending feels at this screen. Where two sit at it, somebody has always won.
profiles::Fortune fortune_at_table(const match::Ending& ending, const profiles::SavedGame& game);

/// A game's own prize is kept in English.
profiles::PrizeStanding prize_in_words(const Info& info, profiles::PrizeStanding prize);

/// "Prizes: Take a seat, First win."
std::string prize_sentence(const std::vector<profiles::PrizeStanding>& prizes);

/// "Ana 3 – 2 Mia" at this kind of game. Nothing until two people with names have a result.
std::optional<std::string> rivalry_words(const profiles::Profile& owner,
                                         const profiles::SavedGame& game);

/// A name as it is shown. Only Guest's is translated.
std::string person_name(const std::string& name);
/// Empty where a record does not say.
std::string player_name(const profiles::SavedGame& game, Seat seat);
/// Who has the seat now, where the computer and outside engines have taken turns in it.
std::string seated_name(const profiles::SavedGame& game, Seat seat);
/// The other seat is the computer's, and no outside engine's.
bool against_own_computer(const profiles::SavedGame& game);

/// "Against Mia", or "Against the computer, Easy ★".
std::string opposition_words(const Info& info, const profiles::GameSummary& game,
                             const std::string& level);

/// "12 min left".
std::string time_left_words(std::chrono::milliseconds left);

/// What the player in the other seat is called.
std::string opponent_name(Mode mode);

std::string mode_name(Mode mode);
/// "Won", "Lost" or "Drawn".
std::string fortune_name(profiles::Fortune fortune);
/// The same, of any number of games.
std::string fortunes_name(profiles::Fortune fortune);

/// "2 Mar 2026", in local time.
std::string date_text(profiles::Time time);

/// To the nearest whole number.
std::string whole_text(double number);

/// The level's name, with a word where it is only stars, or its id if the game no longer has it.
std::string level_name(const Info& info, const std::string& id);

/// The name of an option's value.
std::string value_name(const Info& info, const Option& option, const std::string& value);

/// "Board: 8×8".
std::string option_words(const Info& info, const Option& option, const std::string& value);

/// "Chess with Mia", or only the game's name while nobody has joined.
std::string network_game_name(const network::Docket& docket, const play::Games& games);
/// "Your move".
std::string outlook_words(const network::Docket& docket);

}  // namespace parlor::screens
