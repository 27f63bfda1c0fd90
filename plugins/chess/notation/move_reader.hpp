// Written moves as legal ones.
#pragma once

#include <string_view>

#include <parlor/result.hpp>

#include "board/position.hpp"

namespace chess {

/// Reads UCI, SAN and long algebraic notation, with or without their marks, or says why the move
/// cannot be played. Letter case counts only when both a b-pawn and a bishop fit.
parlor::Result<Move> find_move(const Position& position, std::string_view text);

}  // namespace chess
