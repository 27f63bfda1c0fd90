// Move generation.
#pragma once

#include <vector>

#include "board.hpp"

namespace draughts {

/// The captures that take the most pieces. Routes with the same ends and victims count once.
Moves captures_of(const Board& board);

/// The moves that capture nothing, whether or not a capture is due.
Moves steps_of(const Board& board);

/// The men's steps to a square on which a neighbour can jump them. Every shot begins with one, or
/// with a step that uncovers another piece.
Moves offers_of(const Board& board);

Moves legal_moves(const Board& board);

/// The line from that board, and after it every capture that is the only legal move.
std::vector<Move> with_forced_captures(Board board, std::vector<Move> line);

/// The number of move sequences of that length, which is at least 1.
std::uint64_t count_sequences(const Board& board, int depth);

/// The cells on which a piece stands during a move, from its start to its end.
using Cells = std::vector<int>;

/// Every way to make a legal move. Those that land soonest behind each piece come first.
std::vector<Cells> routes_of(const Board& board, Move move);

}  // namespace draughts
