// Positions for the Chess tests.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <parlor/chance.hpp>
#include <parlor/notation.hpp>
#include <parlor/random.hpp>

#include "rules.hpp"
#include "support/catch.hpp"

namespace chess::test {

using Names = std::set<std::string>;

/// Peter McKenzie's "Kiwipete", which has most kinds of move close at hand.
constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

inline Game position(std::string_view fen, const std::string& variant = "standard") {
  const auto game = Game::parse(fen, {{"variant", variant}});
  if (!game) FAIL(fen << ": " << game.reason());
  return *game;
}

inline Move move_in(const Game& game, std::string_view text) {
  const auto move = game.read(text);
  if (!move) FAIL(text << ": " << move.reason());
  return *move;
}

inline Game played(Game game, std::string_view moves) {
  for (const std::string& text : parlor::words(moves)) game.play(move_in(game, text));
  return game;
}

inline Game shuffled_start(std::size_t number) {
  return Game::start({{"variant", "960"}, {PARLOR_SEED_OPTION, std::to_string(number)}});
}

/// The unfinished positions of random games, from Kiwipete and from Chess960 starts in turn.
inline std::vector<Game> random_positions(int games, int plies) {
  parlor::Random random(7);
  std::vector<Game> all;
  for (int number = 0; number < games; ++number) {
    Game game = number % 2 == 0 ? position(kiwipete) : shuffled_start(random.below(start_count));
    for (int ply = 0; ply < plies && !game.outcome().over(); ++ply) {
      all.push_back(game);
      game.play(random.pick(game.moves()));
    }
  }
  return all;
}

}  // namespace chess::test
