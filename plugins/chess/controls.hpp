// Turns clicks and drags into moves.
#pragma once

#include <parlor/view.hpp>

#include "rules.hpp"

namespace chess {

/// A king castles when it is sent to its rook, or two or more squares to where castling puts it.
parlor::Reaction react_to(const parlor::Event& event, const Game& game,
                          const parlor::Scene<Game>& scene);

}  // namespace chess
