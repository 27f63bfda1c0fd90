// From a tree to the notes of a record, which `graft` reads back.
#pragma once

#include <vector>

#include "play/variations/variations.hpp"

namespace parlor::play {

/// All that is not the moves up to `end`, as the notes of a game with those moves. Whatever follows
/// `end` is a variation that plays the last move again.
std::vector<Note> notes_beside(const Variations& variations, Variations::Node end);

/// The same with no note but variations, for a margin: a comment on one of the game's moves goes
/// into a variation of just that move.
std::vector<Note> variations_beside(const Variations& variations, Variations::Node end);

}  // namespace parlor::play
