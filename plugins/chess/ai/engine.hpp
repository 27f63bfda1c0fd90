// The engine as the SDK sees it: every level, analysis and solving.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include <parlor/assets.hpp>
#include <parlor/search/thinking.hpp>

#include "ai/team.hpp"
#include "rules.hpp"

namespace chess {

class Engine {
 public:
  using Finding = parlor::Finding<Move>;
  using Thinking = parlor::Thinking<Move>;

  static constexpr bool serves_every_level = true;

  Engine() : Engine(parlor::asset("network.bin")) {}

  /// Nothing is read or allocated before the first search, so the bytes must outlive the engine.
  explicit Engine(std::span<const std::byte> network) : network_(network) {}

  /// The game must not be over. The `score` of a proven game is its plies to the end, and of any
  /// other the mover's lead in hundredths of a pawn.
  Finding think(const Game& game, const Thinking& thinking);

  /// The best `count` moves, or all if there are fewer, each with its own value and line. The best
  /// comes first, and is the one whose progress is reported.
  std::vector<Finding> rank(const Game& game, const Thinking& thinking, std::size_t count);

 private:
  std::span<const std::byte> network_;
  std::unique_ptr<Knowledge> knowledge_;
  std::unique_ptr<Team> lasting_team_;  ///< For timed searches, which remember from move to move.
};

}  // namespace chess
