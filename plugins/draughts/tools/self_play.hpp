// Games of the engine against itself, as samples to learn from.
#pragma once

#include <cstdint>
#include <vector>

#include "ai/knowledge.hpp"
#include "tools/sample.hpp"

namespace draughts {

struct SelfPlay {
  Variant variant;
  std::size_t samples;  ///< Games are played until there are at least so many.
  std::uint64_t nodes;  ///< A move's search goes deeper until it has spent so many.
  std::uint64_t seed;   ///< With the knowledge, this decides every game.
};

std::vector<Sample> play_for_samples(const Knowledge& knowledge, const SelfPlay& plan);

}  // namespace draughts
