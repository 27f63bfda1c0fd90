#include <set>

#include "sdk/test_games.hpp"
#include "support/catch.hpp"
#include "templates/basic/game.hpp"

using namespace parlor;

namespace {

template <class G>
Finding<int> ask(const G& game, const SearchRequest& request) {
  return Opponent<G>().think(game, {.request = request});
}

}  // namespace

TEST_CASE("alpha-beta gives the value of plain minimax and a move that reaches it") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Thicket game{mix(seed + 1)};
    if (game.outcome().over()) continue;
    const int depth = 1 + static_cast<int>(seed % 6);
    const Thinking<int> thinking{.request = {.level = "hard", .seed = seed}};
    const int value = minimax(game, game.turn(), depth, 0);
    const auto found = AlphaBeta(game, thinking).to_depth(depth);
    CAPTURE(seed);
    REQUIRE(found.score == value);
    REQUIRE(minimax(after(game, found.line[0]), game.turn(), depth - 1, 1) == value);
    REQUIRE(AlphaBeta(game, thinking).deepen(depth).score == value);
  }
}

TEST_CASE("solving proves the known result with its distance") {
  for (int left = 1; left <= 30; ++left) {
    const auto found = ask(Matches{left}, {.purpose = Purpose::solve});
    CAPTURE(left);
    CHECK(found.proof == (left % 4 == 0 ? Proof::loss : Proof::win));
    CHECK(found.distance == left / 4 * 2 + (left % 4 == 0 ? 0 : 1));
    if (left % 4 != 0) CHECK(found.line[0] == left % 4);
  }
  CHECK(ask(Game{}, {.purpose = Purpose::solve}).proof == Proof::draw);
}

TEST_CASE("a game without an evaluation takes a win and blocks a loss from easy up") {
  const auto level = GENERATE("easy", "medium", "hard", "expert");
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const SearchRequest request{.level = level, .seed = seed};
    CHECK(Game::name(ask(*replay(Game{}, "a1 a2 b1 b2"), request).line[0]) == "c1");
    CHECK(Game::name(ask(*replay(Game{}, "a1 b2 b1"), request).line[0]) == "c1");
  }
}

TEST_CASE("Monte Carlo search finds the only winning move") {
  const Matches game{7};
  const Thinking<int> thinking{.request = {.level = "hard"}};
  const auto found = MonteCarlo(game, {1, 2, 3}, thinking).run(2000);
  CHECK(found.line[0] == 3);
  CHECK(found.chance > 0.8F);
}

TEST_CASE("seeds pick among equal moves and one seed repeats") {
  std::set<int> openings;
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    const Game game;
    const Thinking<int> thinking{.request = {.level = "easy", .seed = seed}};
    const int move = AlphaBeta(game, thinking).to_depth(2).line[0];
    CHECK(AlphaBeta(game, thinking).to_depth(2).line[0] == move);
    openings.insert(move);
  }
  CHECK(openings.size() == 9);
}

TEST_CASE("a stopped search ends early with a move") {
  const Game game;
  const Thinking<int> thinking{.request = {.purpose = Purpose::solve},
                               .stopped = [] { return true; }};
  const auto found = AlphaBeta(game, thinking).deepen();
  CHECK(found.nodes <= 512);
  CHECK(found.proof == Proof::none);
  CHECK_FALSE(found.line.empty());
}
