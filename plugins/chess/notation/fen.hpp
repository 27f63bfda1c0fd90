// Positions as text: `rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`.
#pragma once

#include <string>
#include <string_view>

#include <parlor/result.hpp>

#include "board/position.hpp"
#include "notation/variant.hpp"

namespace chess {

/// The fields after the side to move may be left out. A castling right is a rook's file (Shredder),
/// or K or Q: in Chess960 the outermost rook on that wing (X-FEN), and otherwise the corner's.
parlor::Result<Position> read_fen(std::string_view text, Variant variant);

/// Writes K or Q wherever `read_fen` would understand it, and an en passant square only when that
/// capture is legal.
std::string write_fen(const Position& position, Variant variant);

}  // namespace chess
