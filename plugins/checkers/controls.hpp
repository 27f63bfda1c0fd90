// Turns clicks and drags into moves: the piece, then each hop or straight to the end.
#pragma once

#include <parlor/view.hpp>

#include "rules.hpp"

namespace checkers {

parlor::Reaction react_to(const parlor::Event& event, const Game& game,
                          const parlor::Scene<Game>& scene);

}  // namespace checkers
