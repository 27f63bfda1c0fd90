// Turns clicks and drags into moves: the piece, then each hop or straight to the end.
#pragma once

#include <parlor/view.hpp>

#include "checkerboard/notation.hpp"

namespace checkerboard {

/// The view's selection is the text of a `Route`.
parlor::Reaction react_to(const parlor::Event& event, const Situation& now,
                          const parlor::View& view, parlor::Outcome outcome);

}  // namespace checkerboard
