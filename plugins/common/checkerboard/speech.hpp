// Moves as they are spoken.
#pragma once

#include <string>

#include "checkerboard/ply.hpp"

namespace checkerboard {

/// What a listener is told of a move.
struct Spoken {
  int from = 0;
  int to = 0;
  Path victims{};  ///< They tell apart the captures that have the same ends.
  bool by_king = false;
  bool crowns = false;
};

/// "11 to 15", "king from 8 to 25, capturing 2 pieces on 17 and 42", "26 to 31, crowned".
std::string in_words(const Squares& squares, const Spoken& move);

/// With its victims in the order in which they are jumped.
std::string in_words(const Ply& ply);

}  // namespace checkerboard
