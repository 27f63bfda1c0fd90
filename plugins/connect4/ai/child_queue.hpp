// Hands out a node's children, the most promising first.
#pragma once

#include <optional>

#include "children.hpp"

namespace connect4 {

/// Each key is a rating with the child's number in its low three bits, or 0 once the child is
/// taken. The search seldom asks for more than one, so nothing is sorted.
class ChildQueue {
 public:
  /// Holds each child whose bit is set in `open`.
  ChildQueue(unsigned open, const Children::Each<int>& ratings) {
    for (int child = 0; child < columns; ++child) {
      keys_[child] = ((open >> child) & 1) != 0 ? (ratings[child] + offset) * 8 + child : 0;
    }
  }

  void put_off(int child) { keys_[child] = 8 + child; }

  struct Next {
    int child;
    bool was_put_off;
  };
  std::optional<Next> take() {
    int best = 0;
    for (const int key : keys_) best = std::max(best, key);
    if (best == 0) return std::nullopt;
    keys_[best & 7] = 0;
    return Next{best & 7, best < 16};
  }

 private:
  static constexpr int offset = 1 << 24;  // Keeps every key positive.
  std::array<int, columns> keys_;
};

}  // namespace connect4
