// The table of every early position, and the play that follows from it.
#include <map>

#include "connect4/tools/layer.hpp"
#include "games.hpp"
#include "support/catch.hpp"

using namespace connect4;
using namespace connect4::testing;

namespace {

Openings shipped_openings() { return Openings(parlor::asset("openings.bin")); }

/// For the player who makes it.
int result_after(const Game& game, Game::Move move) {
  const Game next = parlor::after(game, move);
  return next.outcome().over() ? 1 : -*result_of(shipped_openings().find(next).value().range);
}

Layer next_layer(const Layer& layer) {
  Layer next;
  for (const auto& [key, game] : layer) add_replies(game, next);
  return next;
}

/// An answer for which there is no time to search.
Engine::Finding at_once(const Game& game, parlor::Purpose purpose, std::uint64_t seed = 0) {
  static Plugin::Engine engine;
  return engine.think(
      game, {.request = {.purpose = purpose, .seed = seed}, .stopped = [] { return true; }});
}

}  // namespace

TEST_CASE("the openings have Tromp's counts at eight plies and follow by minimax before that") {
  const Openings openings = shipped_openings();
  Layer layer = first_layers()[0];
  int contradictions = 0;
  for (int ply = 0; ply < Openings::last_ply; ++ply, layer = next_layer(layer)) {
    for (const auto& [key, game] : layer) {
      const Advice advice = openings.find(game).value();
      int best = -1;
      for (const int move : game.moves()) best = std::max(best, result_after(game, move));
      if (result_of(advice.range) != best || result_after(game, advice.move) != best) {
        ++contradictions;
      }
    }
  }
  CHECK(contradictions == 0);

  // John Tromp's Connect-4 data set has the positions in which the next move is not forced.
  std::map<int, int> counts;
  for (const auto& [key, game] : layer) {
    const Node node = Node::of(game);
    const int result = *result_of(openings.find(game).value().range);
    const Cells threats = node.own_threats | node.opposing_threats;
    if ((threats & landing_cells(node.filled)) == 0) ++counts[result];
  }
  CHECK(counts == std::map<int, int>{{1, 44'473}, {0, 6'449}, {-1, 16'635}});
}

TEST_CASE("a result is found as it was recorded and from the mirror image too") {
  std::vector<std::byte> file(Openings::file_size());
  const Openings openings(file);
  Openings::record(file, played("12233456"), {0, {.low = 3}});
  Openings::record(file, played("76"), {1, {0, 0}});
  CHECK(openings.find(played("12233456"))->move == 0);
  CHECK(openings.find(played("76655432"))->move == 6);
  CHECK(result_of(openings.find(played("76655432"))->range) == 1);
  CHECK(openings.find(played("12"))->move == 5);
  CHECK(result_of(openings.find(played("12"))->range) == 0);
  CHECK_FALSE(openings.find(played("21")));
  CHECK_FALSE(shipped_openings().find(played("122334567")));
  CHECK_THROWS_AS(Openings(std::span(file).first(100)), std::invalid_argument);
}

TEST_CASE("Hint and Master keep the result of any opening without time to search") {
  const auto purpose = GENERATE(parlor::Purpose::analyse, parlor::Purpose::play);
  CHECK(at_once(played("64444"), purpose).line[0] + 1 == 6);
  CHECK(at_once(played("64444"), purpose).proof == parlor::Proof::draw);
  parlor::Random random(8);
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Game game = random_game(static_cast<int>(seed % 9), random);
    const Advice advice = shipped_openings().find(game).value();
    const int result = *result_of(advice.range);
    const auto found = at_once(game, purpose, seed);
    REQUIRE(parlor::chance_of(found.proof) * 2 - 1 == result);
    REQUIRE(found.proof != parlor::Proof::none);
    if (game.plies() < Openings::last_ply) REQUIRE(result_after(game, found.line[0]) == result);
  }
}

TEST_CASE("Hint and Master do not spend their time on an opening") {
  const auto purpose = GENERATE(parlor::Purpose::analyse, parlor::Purpose::play);
  Plugin::Engine engine;
  parlor::Random random(9);
  for (int round = 0; round < 18; ++round) {
    const parlor::SearchRequest request{.purpose = purpose, .movetime = std::chrono::hours(1)};
    const auto found = engine.think(random_game(round % 9, random), {.request = request});
    CHECK(found.proof != parlor::Proof::none);
    CHECK(found.nodes < 500'000);
  }
  // Two threats along the bottom row, and a win in three plies.
  const auto quick = engine.think(played("3344"), {.request = {.purpose = purpose}});
  CHECK(quick.distance == 3);
}
