// Shows a mistake on a board beside the better move, for any game.
#pragma once

#include <string>

#include "plugin/game.hpp"

namespace parlor::play {

/// `frame`, with that legal move pointed out as the game would point out a hint, but in the warning
/// colour and crossed out. May throw plugin::Failure.
Frame with_faulted_move(Frame frame, plugin::Game& game, const plugin::Line& line, View view,
                        const std::string& move);

}  // namespace parlor::play
