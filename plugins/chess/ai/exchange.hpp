// What a move wins or loses once the captures on its square are played out.
#pragma once

#include "board/position.hpp"

namespace chess {

/// Whether the mover gains at least `least`, if both sides recapture with their cheapest piece for
/// as long as that pays. Pins are ignored.
bool gains_at_least(const Position& position, Move move, int least);

}  // namespace chess
