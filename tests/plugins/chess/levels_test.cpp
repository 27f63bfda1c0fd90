// The levels below Master.
#include "players.hpp"

using namespace chess;
using namespace chess::test;

namespace {

/// In how many of 40 seeds a level leaves its queen to a bishop on the far side of the board.
int queens_lost(const std::string& level) {
  const Game threatened = position("rr4k1/1bp2ppp/1p3n2/p7/8/1P3Q2/P1P2PPP/RN3RK1 w");
  Engine engine;
  int lost = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Move move = engine.think(threatened, at_level(level, seed)).line[0];
    if (threatened.name(move) == "f3b7" || threatened.name(move).substr(0, 2) != "f3") ++lost;
  }
  return lost;
}

}  // namespace

TEST_CASE("every level takes a mate in one") {
  const Game game = position("6k1/5ppp/8/8/8/6r1/5PPP/R5K1 w");
  Engine engine;
  for (const char* level : {"beginner", "easy", "medium", "hard", "expert"}) {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      REQUIRE(game.shown_name(engine.think(game, at_level(level, seed)).line[0]) == "Ra8#");
    }
  }
}

TEST_CASE("from one star up, a mate in one is not allowed") {
  const Game game = played({}, "e4 e5 Bc4 Nc6 Qh5");
  Engine engine;
  const auto mates_allowed = [&](const std::string& level) {
    int allowed = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Move move = engine.think(game, at_level(level, seed)).line[0];
      if (mates_within(parlor::after(game, move), 1)) ++allowed;
    }
    return allowed;
  };
  CHECK(mates_allowed("beginner") > 0);
  for (const char* level : {"easy", "medium", "hard"}) CHECK(mates_allowed(level) == 0);
}

TEST_CASE("the lower the level, the more often it overlooks a threat") {
  const int by_beginner = queens_lost("beginner");
  const int by_medium = queens_lost("medium");
  CHECK(by_beginner > by_medium);
  CHECK(by_medium > 0);
  CHECK(queens_lost("hard") < by_medium);
}

TEST_CASE("a level beats the one two steps below it") {
  CHECK(play_out({}, {"beginner", "medium"}, 1).won_by(black));
  CHECK(play_out({}, {"easy", "hard"}, 1).won_by(black));
}
