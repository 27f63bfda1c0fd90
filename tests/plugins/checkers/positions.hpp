// Positions for the Checkers tests.
#pragma once

#include <set>
#include <string>

#include <parlor/notation.hpp>

#include "rules.hpp"
#include "support/catch.hpp"

namespace checkers::test {

using Names = std::set<std::string>;

inline Game position(std::string_view fen, const std::string& rules = "english",
                     const std::string& capture = "forced") {
  const auto game = Game::parse(fen, {{"rules", rules}, {"capture", capture}});
  if (!game) FAIL(game.reason());
  return *game;
}

inline Game played(const Game& start, std::string_view moves) {
  const auto game = parlor::replay(start, moves);
  if (!game) FAIL(game.reason());
  return *game;
}

inline Names legal_names(const Game& game) {
  Names names;
  for (const Move move : game.moves()) names.insert(Game::name(move));
  return names;
}

/// Men and kings on random squares. The game may be over.
inline Game scattered(parlor::Random& random, int own, int opposing, Variant variant,
                      Capture capture = Capture::forced) {
  Board board{.own = 0, .opposing = 0, .turn = random.below(2) == 0 ? Seat::first : Seat::second};
  while (std::popcount(board.occupied()) < own + opposing) {
    const Bits piece = square_bit(1 + static_cast<int>(random.below(square_count)));
    if ((board.occupied() & piece) != 0) continue;
    const bool movers = std::popcount(board.own) < own;
    (movers ? board.own : board.opposing) |= piece;
    const Bits far_row = home_row(movers ? other(board.turn) : board.turn);
    board.kings |= random.below(3) == 0 ? piece : piece & far_row;
  }
  return Game(board, variant, capture);
}

}  // namespace checkers::test
