// From a record's moves and notes to a tree.
#pragma once

#include <span>

#include "play/variations/variations.hpp"

namespace parlor::play {

/// Adds the moves from the start, and gives where they end. A refusal names the one that does not
/// replay, and nothing is added.
///
/// A variation stands after the move that it replaces, as in PGN. One that does not replay to its
/// end is kept whole as text, and so are all beyond some thousands of moves. May throw
/// plugin::Failure.
Result<Variations::Node> graft(plugin::Game& game, Variations& variations,
                               const std::vector<std::string>& moves, std::span<const Note> notes);

}  // namespace parlor::play
