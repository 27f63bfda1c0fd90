// How each variant's squares, positions and moves are written.
#pragma once

#include "checkerboard/notation.hpp"
#include "moves.hpp"

namespace draughts {

checkerboard::Dialect dialect_of(Variant variant);

checkerboard::Setup setup_of(const Board& board);

/// One of the move's routes, by square number.
checkerboard::Way way_of(const Board& board, Move move, Cells route);

/// The pieces, and every route of every legal move, by square number.
checkerboard::Situation situation_of(const Board& board);

}  // namespace draughts
