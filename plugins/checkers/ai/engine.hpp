// The strong engine: Expert, Master, analysis and solving.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include <parlor/assets.hpp>
#include <parlor/search/thinking.hpp>

#include "ai/search.hpp"
#include "rules.hpp"

namespace checkers {

class Engine {
 public:
  Engine() : Engine(parlor::asset("network.bin"), parlor::asset("endgames.bin")) {}

  /// The tables are used in place, and must outlive the engine.
  Engine(std::span<const std::byte> network, std::span<const std::byte> endgames);

  /// The game must not be over. The `score` of a proven game is its plies to the end.
  parlor::Finding<Move> think(const Game& game, const parlor::Thinking<Move>& thinking);

 private:
  Search& search_for(const parlor::Thinking<Move>& thinking);

  std::unique_ptr<const Knowledge> knowledge_;
  std::unique_ptr<Search> fresh_;    ///< Small, and cleared for each move.
  std::unique_ptr<Search> lasting_;  ///< Large, and remembers from move to move.
};

}  // namespace checkers
