// The players that a match's arguments name.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <string>

#include "cli/command.hpp"
#include "match/players/player.hpp"
#include "match/thinker.hpp"

namespace parlor::cli {

inline constexpr std::string_view gtp_prefix = "gtp:";
inline constexpr std::string_view uci_prefix = "uci:";

struct Entrant {
  std::string name;                         ///< As it was given.
  std::unique_ptr<match::Thinker> thinker;  ///< For a level or a UCI engine.
  std::unique_ptr<match::Player> player;
};

/// --uci-option, which is repeatable.
Parameter uci_option_parameter();

/// A and B, each of which answers as soon as it is asked. `rules` is the game in `file`, and must
/// outlive them. Outside programs are started now, so that one that cannot play is an error.
std::array<Entrant, 2> enter_players(const Arguments& arguments, plugin::Game& rules,
                                     const std::filesystem::path& file);

}  // namespace parlor::cli
