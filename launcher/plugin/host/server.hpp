// The host's side of the protocol.
#pragma once

#include "platform/channel.hpp"
#include "plugin/abi/local_game.hpp"

namespace parlor::plugin {

/// Sends the game's Info, then answers calls until the launcher goes. Throws the game's Failure.
void serve(LocalGame& game, const platform::Channel& launcher);

}  // namespace parlor::plugin
