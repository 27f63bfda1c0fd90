// Another program, spoken to in GTP.
#pragma once

#include <memory>
#include <string>

#include "match/players/player.hpp"

namespace parlor::match {

/// The shell starts `command`, and `ask` waits for its answer. Any call throws std::runtime_error
/// if the program does not speak GTP.
std::unique_ptr<Player> gtp_player(plugin::Game& game, const Options& options,
                                   const std::string& command);

}  // namespace parlor::match
