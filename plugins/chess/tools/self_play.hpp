// Games of the engine against itself, as lessons for the network.
#pragma once

#include <cstdint>
#include <vector>

#include <parlor/random.hpp>

#include "ai/knowledge.hpp"
#include "tools/sample.hpp"

namespace chess {

/// Plays one game from a random opening, and gives its quiet positions. Each move's search ends
/// with the first depth that passes `nodes`.
std::vector<Sample> play_for_samples(const Knowledge& knowledge, std::uint64_t nodes,
                                     parlor::Random& random);

}  // namespace chess
