// The strong player: Expert, Master, analysis and solving.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "othello/ai/instructions.hpp"
#include "othello/rules.hpp"
#include "parlor/assets.hpp"
#include "parlor/search/thinking.hpp"

namespace othello {

class Table;

class Engine {
 public:
  Engine() : Engine(parlor::asset("weights.bin")) {}
  /// The weights must outlive the engine.
  explicit Engine(std::span<const std::byte> weights,
                  Instructions instructions = Instructions::fastest);
  ~Engine();

  /// The game must not be over. A score that is proven is the mover's final disc lead.
  parlor::Finding<Move> think(const Game& game, const parlor::Thinking<Move>& thinking);

 private:
  std::span<const std::byte> weights_;
  Instructions instructions_;
  std::unique_ptr<Table> memory_;  ///< What timed searches hand on to each other.
};

}  // namespace othello
