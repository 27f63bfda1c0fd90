// Why a written move fits none of the mover's pieces.
#pragma once

#include <string>

#include "board/piece.hpp"

namespace chess {

/// "You have no rook on a1." `Kind::none` is any piece.
std::string no_piece_on(Kind kind, Square square);

/// "Your rook on a1 cannot go to b2."
std::string cannot_go(Kind kind, Square from, Square to);

/// "You have no rook that can go to b2."
std::string none_can_go(Kind kind, Square to);

/// The same, for a move that names the file or the rank on which it starts.
std::string none_there_can_go(Kind kind, Square to);

}  // namespace chess
