// Expert, Master, analysis and solving.
#pragma once

#include <optional>

#include <parlor/search/thinking.hpp>

#include "book.hpp"
#include "openings.hpp"
#include "table.hpp"

namespace connect4 {

class Engine {
 public:
  using Finding = parlor::Finding<Game::Move>;
  using Thinking = parlor::Thinking<Game::Move>;

  Engine(Book book, Openings openings) : book_(book), openings_(openings) {}

  /// The game must not be over. Stopped early, it answers with the best move so far.
  Finding think(const Game& game, const Thinking& thinking);

 private:
  static Finding play_expert(const Game& game, const Thinking& thinking);
  Finding prove(const Game& game, const Thinking& thinking);

  Book book_;
  Openings openings_;
  std::optional<Table> table_;  ///< Kept from move to move, and made only when the book runs out.
};

}  // namespace connect4
