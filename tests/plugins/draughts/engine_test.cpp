// The strong engine of Draughts.
#include "ai/engine.hpp"

#include <atomic>

#include <parlor/search/opponent.hpp>

#include "positions.hpp"

using namespace draughts;
using namespace draughts::test;
using parlor::Proof;
using parlor::Purpose;

namespace {

/// The rules joined to the engine, as a plugin would export them.
struct Playable : Game {
  using Engine = draughts::Engine;
};
static_assert(parlor::HasEngine<Playable>);

Engine::Thinking at_level(const std::string& level, std::uint64_t seed = 0) {
  return {.request = {.level = level, .seed = seed}};
}

/// An analysis that is stopped by a count of its questions, and never by the clock.
Engine::Thinking analysing(int polls, int threads = 1) {
  return {.request = {.purpose = Purpose::analyse,
                      .movetime = std::chrono::hours(1),
                      .threads = threads},
          .stopped = [polls]() mutable { return --polls <= 0; }};
}

/// `levels` gives the level of the seat to move, then its opponent's.
parlor::Outcome play_out(Game game, const std::array<std::string, 2>& levels, std::uint64_t seed) {
  parlor::Opponent<Playable> opponent;
  std::vector<std::uint64_t> history;
  while (!game.outcome().over() && !game.adjudicate().over() &&
         std::ranges::count(history, game.key()) < 2) {
    Engine::Thinking thinking = at_level(levels[history.size() % 2], seed + history.size());
    thinking.history = history;
    history.push_back(game.key());
    game.play(opponent.think({game}, thinking).line[0]);
  }
  return game.outcome();
}

bool legal_line(Game game, const std::vector<Move>& line) {
  for (const Move move : line) {
    const Moves moves = game.moves();
    if (std::ranges::find(moves, move) == moves.end()) return false;
    game.play(move);
  }
  return !line.empty();
}

}  // namespace

TEST_CASE("Expert finds a shot of the opening") {
  const Game game = played(Game{}, "32-28 18-23 37-32");
  const Board after = played(game, "23-29 34x23 17-22 28x17 19x26").board();
  REQUIRE(count(after.pieces(black)) > count(after.pieces(white)));
  CHECK(game.name(Engine().think(game, at_level("expert")).line[0]) == "23-29");
}

TEST_CASE("short wins are found, and every short proof is true") {
  Engine engine;
  parlor::Random random(6);
  int proofs = 0;
  for (int round = 0; round < 120; ++round) {
    const Game game = scattered(random, 2 + round % 4, 2 + round % 3, random.pick(variants));
    if (game.outcome().over()) continue;
    INFO(game.position());
    const auto found = engine.think(game, at_level("expert", round));
    CHECK(legal_line(game, found.line));
    if (forces_win(game, game.turn(), 1)) CHECK(found.distance == 1);
    if (found.proof == Proof::none || found.proof == Proof::draw || found.score > 5) continue;
    const Seat winner = found.proof == Proof::win ? game.turn() : other(game.turn());
    CHECK(forces_win(game, winner, found.score));
    ++proofs;
  }
  CHECK(proofs > 10);
}

TEST_CASE("solving proves the wins that a plain search finds") {
  Engine engine;
  parlor::Random random(11);
  for (int solved = 0; solved < 4;) {
    const Game game = scattered(random, 4, 2, Variant::brazilian);
    if (game.board().kings != 0) continue;  // Their many moves make the plain search slow.
    if (forces_win(game, game.turn(), 3) || !forces_win(game, game.turn(), 5)) continue;
    ++solved;
    INFO(game.position());
    const auto found = engine.think(game, {.request = {.purpose = Purpose::solve}});
    CHECK(found.proof == Proof::win);
    CHECK(found.score >= 4);
    CHECK(forces_win(parlor::after(game, found.line[0]), game.turn(), found.score - 1));
  }
}

TEST_CASE("a win that would come after the count has run out is no win") {
  parlor::Random random(7);
  Engine engine;
  for (int found = 0; found < 5;) {
    const Game game = scattered(random, 3, 2, Variant::international);
    if ((game.board().own & ~game.board().kings) != 0 || !game.quiet()) continue;
    if (game.outcome().over() || forces_win(game, game.turn(), 1) ||
        !forces_win(game, game.turn(), 3))
      continue;
    ++found;
    CHECK(engine.think(Game(game.board(), 49), at_level("expert")).chance == 0.5F);
    CHECK(engine.think(Game(game.board(), 48), at_level("expert")).chance > 0.99F);
  }
}

TEST_CASE("a lost player returns to an earlier position when it can") {
  const Game start = position("W:WK50,K49,K48,K47,36,46:BK1");
  std::vector<std::uint64_t> history;
  Game game = start;
  for (const char* move : {"50-44", "1-7", "44-50"}) {
    history.push_back(game.key());
    game = played(game, move);
  }
  Engine::Thinking thinking = at_level("expert");
  CHECK(Engine().think(game, thinking).chance < 0.2F);
  thinking.history = history;
  CHECK(game.name(Engine().think(game, thinking).line[0]) == "7-1");
}

TEST_CASE("Expert wins the endings that the tables call won") {
  parlor::Random random(8);
  for (const Variant variant : variants) {
    const Endgames tables = shipped_tables(variant);
    for (int games = 0; games < 6;) {
      const Game game = scattered(random, 2 + games % 2, 2 - games % 2, variant);
      if (!game.quiet() || tables.probe(game.board()) != Value::win) continue;
      INFO(game.position());
      CHECK(play_out(game, {"expert", "expert"}, ++games).won_by(game.turn()));
    }
  }
}

TEST_CASE("Expert catches a lone king with three on the small board") {
  const Game game = position("W:WKa1,Kc1,Ke1:BKb8", Variant::brazilian);
  CHECK(play_out(game, {"expert", "expert"}, 1).won_by(white));
}

TEST_CASE("a drawn ending is proven, and held") {
  const Game game = position("B:WK47,K48,K49:BK5");
  CHECK(Engine().think(game, {.request = {.purpose = Purpose::solve}}).proof == Proof::draw);
  CHECK_FALSE(play_out(game, {"expert", "expert"}, 1).over());
}

TEST_CASE("Expert repeats from its seed whatever came before, and varies with it") {
  Engine engine;
  const auto first = engine.think(Game{}, at_level("expert", 1));
  std::set<std::string> openings;
  for (std::uint64_t seed = 2; seed < 10; ++seed) {
    openings.insert(Game{}.name(engine.think(Game{}, at_level("expert", seed)).line[0]));
  }
  Engine::Thinking on_two = at_level("expert", 1);
  on_two.request.threads = 2;
  const auto again = engine.think(Game{}, on_two);
  CHECK(again.line == first.line);
  CHECK(again.nodes == first.nodes);
  CHECK(openings.size() > 2);
}

TEST_CASE("Expert beats two stars under both rules") {
  for (const Variant variant : variants) {
    CHECK(play_out(Game(Board::start(variant)), {"expert", "medium"}, 1).won_by(white));
  }
}

TEST_CASE("a search stops when it is told to, with a legal line") {
  const auto found = Engine().think(Game{}, analysing(1));
  CHECK(found.nodes < 2000);
  CHECK(legal_line(Game{}, found.line));
}

TEST_CASE("two threads find the shot too, and each depth is reported in turn") {
  const Game game = played(Game{}, "32-28 18-23 37-32");
  Engine::Thinking thinking = analysing(60, 2);
  int depth = 0;
  thinking.report = [&](const Engine::Finding& found) { CHECK(found.depth == ++depth); };
  const auto found = Engine().think(game, thinking);
  CHECK(game.name(found.line[0]) == "23-29");
  CHECK(depth >= 4);
}

TEST_CASE("several moves are ranked, each with its own value") {
  const Game game = played(Game{}, "32-28 18-23");
  const auto ranked = Engine().rank(game, analysing(150), 100);
  REQUIRE(ranked.size() == game.moves().size());
  CHECK(std::ranges::is_sorted(ranked, std::greater{}, &Engine::Finding::chance));
  std::map<std::string, float> chances;
  for (const auto& found : ranked) chances[game.name(found.line[0])] = found.chance;
  CHECK(chances.size() == ranked.size());
  CHECK(chances["37-32"] < 0.25F);
  CHECK(chances["38-32"] > 0.4F);
}
