// Games of the engine against itself, as positions with the points that each turned out to be
// worth.
#pragma once

#include <cstdint>
#include <vector>

#include "ai/search.hpp"

namespace checkers {

struct Sample {
  Board board;
  float points;  ///< For the mover, from 0 to 1.
};

/// Plays one game from a random opening, and adds its positions in which no capture is due.
void play_for_samples(Search& search, std::uint64_t nodes_a_move, parlor::Random& random,
                      std::vector<Sample>& samples);

}  // namespace checkers
