// The strong engine: Expert, Master, analysis and solving.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <parlor/assets.hpp>
#include <parlor/search/thinking.hpp>

#include "ai/knowledge.hpp"
#include "ai/transpositions.hpp"
#include "rules.hpp"

namespace draughts {

class Engine {
 public:
  using Finding = parlor::Finding<Move>;
  using Thinking = parlor::Thinking<Move>;

  /// Gives the bytes of a data file by its name. They must outlive the engine.
  using Files = std::function<std::span<const std::byte>(std::string_view)>;

  Engine() : Engine(parlor::asset) {}
  explicit Engine(Files files) : files_(std::move(files)) {}

  /// The game must not be over. The `score` of a proven game is its plies to the end.
  Finding think(const Game& game, const Thinking& thinking) { return rank(game, thinking, 1)[0]; }

  /// A finding for each of the best moves, best first: `lines` of them, or as many as are legal.
  std::vector<Finding> rank(const Game& game, const Thinking& thinking, std::size_t lines);

 private:
  const Knowledge& knowledge_of(Variant variant);
  Transpositions& table_for(const Thinking& thinking);

  Files files_;
  std::array<std::optional<Knowledge>, 2> knowledge_;  ///< By variant, read when first needed.
  std::optional<Transpositions> fresh_;                ///< Small, and cleared for each move.
  std::optional<Transpositions> lasting_;              ///< Large, and remembers from move to move.
};

}  // namespace draughts
