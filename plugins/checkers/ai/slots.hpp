// Numbers the sixty things that one of a seat's pieces can be, for the network and the tables.
//
//    slots  0 to 27   a man on squares 1 to 28, counted from its own home row
//    slots 28 to 59   a king on squares 1 to 32
#pragma once

#include "board.hpp"

namespace checkers {

constexpr int first_king_slot = 28;
constexpr int slot_count = first_king_slot + square_count;

/// The slot of a piece of `owner` that stands on that cell of the board.
inline int slot_of(const Board& board, Seat owner, int cell) {
  const int king = static_cast<int>(board.kings >> cell & 1);
  return square_of(seen_by(owner, cell)) - 1 + king * first_king_slot;
}

}  // namespace checkers
