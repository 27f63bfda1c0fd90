// What makes a position a puzzle, in any game.
#pragma once

#include <optional>

#include "match/assessor.hpp"
#include "match/puzzle.hpp"

namespace parlor::match {

/// The puzzle at the end of the line, if one move is clearly best and a person could see why: a win
/// or a loss is proven within a few moves, or one of the game's weaker levels sees the difference.
/// The effort is for each legal move.
std::optional<Puzzle> puzzle_at(Assessor& assessor, const plugin::Line& line, Effort effort);

/// Why the puzzle does not stand up to that much effort. It stands if its goal is true, every other
/// first move is a mistake, and none of the solution's moves is one.
std::optional<Refusal> fault_of(Assessor& assessor, const Puzzle& puzzle, Effort effort);

}  // namespace parlor::match
