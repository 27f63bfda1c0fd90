// How each variant's squares, positions and moves are written.
#pragma once

#include "checkerboard/notation.hpp"
#include "rules.hpp"

namespace draughts {

checkerboard::Dialect dialect_of(Variant variant);

/// The pieces, and every route of every legal move, by square number.
checkerboard::Situation situation_of(const Game& game);

}  // namespace draughts
