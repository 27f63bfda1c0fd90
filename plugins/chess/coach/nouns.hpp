// What the coach calls pieces. Each phrase keeps to one part in a sentence, so it needs one case.
#pragma once

#include <cstddef>
#include <string>

#include "board/placement.hpp"

namespace chess {

/// What is won or attacked: "the queen", "a rook", "two pawns".
std::string so_many(int count, Kind kind);

/// What is attacked: "a pawn", "the rook".
std::string the_piece(Kind kind);

/// What is taken: "the knight on f3". The square must be occupied.
std::string the_piece_on(const Placement& pieces, Square square);

/// What acts: "White's knight".
std::string own_piece(Seat side, Kind kind);

/// What acts once a pawn is promoted: "White's new queen".
std::string new_piece(Seat side, Kind kind);

/// What something is taken with: "a pawn, which is worth less".
std::string cheaper_piece(Kind kind);

/// "checkmate in 2 moves, ending with the queen on h7". The square is the checking piece's.
std::string checkmate_in(std::size_t moves, const Placement& pieces, Square square);

}  // namespace chess
