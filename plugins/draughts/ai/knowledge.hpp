// What the engine knows of one variant before it searches.
#pragma once

#include "ai/endgames.hpp"
#include "ai/evaluation.hpp"

namespace draughts {

struct Knowledge {
  Evaluation evaluate;
  Endgames endgames;
};

}  // namespace draughts
