// Legal moves as text.
#pragma once

#include <string>

#include "board/position.hpp"
#include "notation/variant.hpp"

namespace chess {

/// `e2e4`, `e7e8q`. Castling is `e1g1`, and in Chess960 the king takes its rook.
std::string uci_name(Move move, Variant variant);

/// Standard algebraic notation: `Nbd7`, `exd8=Q+`, `O-O`.
std::string san_name(const Position& position, Move move);

}  // namespace chess
