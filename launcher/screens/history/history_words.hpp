// How the games of a history are put into words.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "app/app.hpp"

namespace parlor::screens {

inline constexpr float history_row_height = 60;
inline constexpr const char* all_games = "All games";

struct ResultFilter {
  const char* label;
  std::optional<profiles::Fortune> fortune;
  std::optional<profiles::Origin> origin;
};

inline constexpr std::array<ResultFilter, 5> result_filters{
    {{"All"},
     {"Won", profiles::Fortune::win},
     {"Lost", profiles::Fortune::loss},
     {"Tied", profiles::Fortune::tie},
     {"Imported", std::nullopt, profiles::Origin::imported}}};

/// "1 game", "10,000 games".
std::string counted(std::size_t count, const std::string& noun);

/// What the game says about itself, or a stand-in if its plugin has been removed.
const Info& info_or_blank(const App& app, const std::string& id);

/// The name in the record, or else the seat's.
std::string player_name(const Info& info, const profiles::GameSummary& game, Seat seat);
/// "Computer · ★★", "Two players" or "Ann – Bo".
std::string pairing(const Info& info, const profiles::GameSummary& game);
/// "Won", or for an imported game "Black won".
std::string outcome_label(const Info& info, const profiles::GameSummary& game);

}  // namespace parlor::screens
