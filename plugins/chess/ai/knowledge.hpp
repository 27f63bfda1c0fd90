// What a search knows before it starts. Threads share one copy.
#pragma once

#include <memory>

#include "ai/bishop_knight_ending.hpp"
#include "ai/network.hpp"
#include "ai/pawn_ending.hpp"

namespace chess {

struct Knowledge {
  std::unique_ptr<const Network> network;
  PawnEnding pawn_ending;
  BishopKnightEnding bishop_knight_ending;  ///< Used only when the root is in it.
};

}  // namespace chess
