// The exact value of every position, worked backwards from the finished ones.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <parlor/search/thinking.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks {

/// What best play leads to, for the seat to move.
struct Value {
  parlor::Proof proof = parlor::Proof::draw;
  int plies = 0;  ///< To the end of the game; 0 in a draw.

  friend bool operator==(Value, Value) = default;

  /// The same for whoever moved into this position, before that move.
  Value earlier() const;
  /// Higher is better: faster wins, then draws, then slower losses.
  int rank() const;
};

class Solution {
 public:
  /// `history` holds the keys of the game's earlier positions. To enter one that has stood twice is
  /// to draw. No other repetition matters, because a shortest win never repeats a position.
  explicit Solution(RuleSet rules, std::span<const std::uint64_t> history = {});

  Value value(const Game& game) const { return nodes_[game.key()].value; }

  /// For a drawn position, how likely a fallible mover is to lose it within a few turns against an
  /// opponent who always steers towards this. From 0 to 1.
  float peril(const Game& game) const { return nodes_[game.key()].peril; }

 private:
  struct Node {
    parlor::MoveList<std::uint16_t, 8> next;  ///< Empty where the game ends.
    Value value;
    float peril = 0;
    float promise = 0;  ///< The greatest peril that the mover can set without risk.
  };

  bool settle(int plies);
  void weigh_traps();

  std::array<Node, Game::key_count> nodes_;
};

}  // namespace chopsticks
