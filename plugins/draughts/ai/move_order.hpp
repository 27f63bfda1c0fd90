// Hands out the moves of one position, the most promising first.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "move.hpp"

namespace draughts {

/// Most searches of a position end after a move or two, so the moves are sorted only as needed.
class MoveOrder {
 public:
  /// `promise(place)` rates the move at that place, within a million either way.
  template <class Promise>
  MoveOrder(std::size_t size, Promise promise) : size_(size) {
    for (std::size_t at = 0; at < size; ++at) {
      keys_[at] = promise(at) * static_cast<int>(most_moves) + static_cast<int>(at);
    }
  }

  /// The place of the best move that has not been handed out. There must be one.
  std::size_t next() {
    std::iter_swap(&keys_[given_], std::max_element(&keys_[given_], keys_.data() + size_));
    return given(given_++);
  }

  /// The place of the move that was handed out in that turn.
  std::size_t given(std::size_t turn) const {
    return static_cast<std::size_t>(keys_[turn]) % most_moves;
  }

 private:
  std::array<int, most_moves> keys_;  ///< The promise above the place, so that one sorts both.
  std::size_t size_;
  std::size_t given_ = 0;
};

}  // namespace draughts
