// Pieces, moves and the state of a game, in words.
#pragma once

#include <string>

#include "rules.hpp"

namespace chess {

/// "e4, white pawn" or "e4, empty".
std::string square_label(const Placement& pieces, Square square);

/// "Promote to a queen".
std::string promotion_label(Kind kind);

/// "white knight".
std::string piece_name(Piece piece);

/// "knight from g1 to f3, check".
std::string spoken_move(const Position& position, Move move);

int lead_in_points(const Placement& pieces, Seat side);

/// "3 points ahead", or nothing for a side that is not.
std::string lead_text(const Placement& pieces, Seat side);

/// Check, or that the fifty-move rule is near.
std::string notice_text(const Game& game);

}  // namespace chess
