// The parts of the search.
#include "ai/exchange.hpp"
#include "ai/mate_finder.hpp"
#include "ai/move_picker.hpp"
#include "ai/transpositions.hpp"
#include "players.hpp"

using namespace chess;
using namespace chess::test;

TEST_CASE("an exchange is worth what is left when both sides stop in time") {
  const auto [fen, text, gain] = GENERATE(table<std::string, std::string, int>({
      {"4k3/8/8/4p3/8/8/8/K3R3 w", "Rxe5", 100},
      {"4k3/8/3p4/4p3/8/8/8/K3R3 w", "Rxe5", 100 - 500},
      {"k3r3/8/8/4p3/8/8/4R3/1K2R3 w", "Rxe5", 100},
      {"k3r3/4r3/8/4p3/8/8/4R3/1K2R3 w", "Rxe5", 100 - 500},
      {"k3q3/8/8/4n3/3P4/8/8/1K2R3 w", "dxe5", 320},
      {"8/8/4k3/4p3/8/8/4R3/1K2R3 w", "Rxe5", 100},
      {"8/8/4k3/4p3/8/8/8/1K2R3 w", "Rxe5", 100 - 500},
      {"k6r/4P3/8/8/8/8/8/1K6 w", "e8=Q", -100},
      {"k2r4/8/8/3pP3/8/8/8/1K1R4 w - d6", "exd6", 100},
      {"k7/8/2p5/8/8/2N5/8/1K6 w", "Nd5", -320},
  }));
  CAPTURE(fen);
  const Game game = position(fen);
  CHECK(gains_at_least(game.board(), move_in(game, text), gain));
  CHECK_FALSE(gains_at_least(game.board(), move_in(game, text), gain + 1));
}

TEST_CASE("the picker gives each legal move once, whatever it is told to try first") {
  const auto history = std::make_unique<History>();
  const Circumstances circumstances;
  const std::vector<Game> games = random_positions(6, 100);
  parlor::Random random(2);
  for (std::size_t at = 2; at < games.size(); ++at) {
    const Moves stale = games[at - 2].moves();
    MovePicker picker(games[at].board(), *history, circumstances, random.pick(stale),
                      random.pick(stale));
    Moves given;
    while (const Move move = picker.next()) given.add(move);
    REQUIRE(std::ranges::is_permutation(given, games[at].moves()));
  }
}

TEST_CASE("a remembered mate keeps its distance when it is reached by a longer path") {
  Transpositions table(4);
  table.remember(12345, 3, {.score = mate_score - 8, .depth = 6, .bound = Bound::exact});
  CHECK(table.recall(12345, 5).score == mate_score - 10);
  CHECK(table.recall(12345 + 16, 5).bound == Bound::none);
}

TEST_CASE("a full table gives up shallow entries before deep ones") {
  Transpositions table(0);
  table.remember(1, 0, {.depth = 9, .bound = Bound::lower});
  for (std::uint64_t key = 2; key <= 20; ++key) {
    table.remember(key, 0, {.depth = 2, .bound = Bound::lower});
  }
  CHECK(table.recall(1, 0).depth == 9);
  CHECK(table.recall(20, 0).depth == 2);
}

TEST_CASE("the mate finder agrees with trying every move") {
  int mates = 0;
  for (const Game& game : random_positions(6, 80)) {
    const auto mate = MateFinder().shortest(game.board(), 2);
    REQUIRE(mate.has_value() == mates_within(game, 2));
    if (!mate) continue;
    ++mates;
    REQUIRE((mate->plies == 1) == mates_within(game, 1));
  }
  CHECK(mates >= 5);
}

TEST_CASE("no mate is found along a line that a draw would cut short") {
  const Game game = position("7k/8/5K2/8/8/8/8/R7 w - - 40 90");
  CHECK(MateFinder().shortest(game.board(), 2));
  CHECK_FALSE(MateFinder().shortest(position("7k/8/5K2/8/8/8/8/R7 w - - 98 90").board(), 2));
  std::vector<std::uint64_t> earlier;
  for (const char* move : {"Kg6", "Kf7"})
    earlier.insert(earlier.end(), 2, played(game, move).key());
  CHECK_FALSE(MateFinder(earlier, [] { return false; }).shortest(game.board(), 2));
}
