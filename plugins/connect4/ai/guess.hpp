// A shallow search, for positions that there is no time to prove.
#pragma once

#include <cstdint>

#include "node.hpp"

namespace connect4 {

/// A guess beyond this is no guess: it is this plus a score that the winner is sure to reach.
inline constexpr int certain_lead = 1 << 20;

/// The mover's lead, looking ahead `depth` plies in which there is a choice. The mover must have
/// no win in one. Adds the positions visited to `nodes`.
int guess_lead(const Node& node, int depth, std::uint64_t& nodes);

}  // namespace connect4
