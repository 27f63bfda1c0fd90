// A position with what self-play made of it.
#pragma once

#include "board.hpp"

namespace draughts {

/// White is to move, and has no capture.
struct Sample {
  Bits own;
  Bits opposing;
  Bits kings;
  float searched;  ///< The points that White can expect, from 0 to 1, by the search of this move.
  float sequel;    ///< The same by the searches of the later moves, and by the result.

  Board board(Variant variant) const { return {own, opposing, kings, white, variant}; }
};

}  // namespace draughts
