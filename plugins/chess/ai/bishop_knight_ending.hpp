// Bishop and knight against a bare king, solved when a game comes to it. The mate can take 33 of
// the 50 moves allowed, which leaves a search too little room to wander.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/position.hpp"

namespace chess {

class BishopKnightEnding {
 public:
  static bool covers(const Placement& pieces);

  /// Takes 10 MB and a fraction of a second. If it is stopped, the next call goes on from there.
  void solve(const std::function<bool()>& must_stop);
  bool solved() const { return solved_; }

  /// The plies to mate against the best defence, or nothing in a draw. The ending must be solved,
  /// and the side with the pieces must be to move.
  std::optional<int> plies_to_mate(const Position& position) const;

 private:
  void solve_next_ply();

  /// By the side to move and White's three squares: where the black king is known to be lost.
  std::array<std::vector<Bits>, 2> wins_;
  std::vector<std::uint8_t> plies_;  ///< With White to move; 0 in a draw.
  std::uint8_t next_ply_ = 0;
  bool solved_ = false;
};

}  // namespace chess
