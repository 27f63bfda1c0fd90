// The positions of the game and of the line being searched, for finding repetitions.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "ai/score.hpp"
#include "board/position.hpp"

namespace chess {

class Path {
 public:
  /// `earlier` holds the keys of the game before the root, oldest first.
  void begin(const Position& root, std::span<const std::uint64_t> earlier) {
    earlier = earlier.last(std::min<std::size_t>(earlier.size(), root.quiet_plies()));
    keys_.assign(earlier.begin(), earlier.end());
    root_ = static_cast<int>(earlier.size());
    keys_.resize(root_ + deepest_ply + 1, root.key());
  }

  void visit(const Position& position, int ply) { keys_[root_ + ply] = position.key(); }

  /// A return to a position after the root is as good as a draw, since it could be forced again.
  /// Any other must stand for the third time.
  bool repeats(const Position& position, int ply) const {
    const int now = root_ + ply;
    int seen = 0;
    for (int then = now - 4; then >= std::max(now - position.quiet_plies(), 0); then -= 2) {
      if (keys_[then] == position.key() && (then > root_ || ++seen == 2)) return true;
    }
    return false;
  }

 private:
  std::vector<std::uint64_t> keys_;
  int root_ = 0;
};

}  // namespace chess
