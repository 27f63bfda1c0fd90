// The strong engine of Checkers, its tables and its network.
#include "ai/engine.hpp"

#include <algorithm>

#include <parlor/search/opponent.hpp>

#include "plugin.hpp"
#include "positions.hpp"
#include "tools/learner.hpp"

using namespace checkers;
using namespace checkers::test;
using parlor::Proof;
using parlor::Purpose;

namespace {

using Thinking = parlor::Thinking<Move>;

Thinking at_level(const std::string& level, std::uint64_t seed = 0) {
  return {.request = {.level = level, .seed = seed}};
}

Thinking solving() { return {.request = {.purpose = Purpose::solve}}; }

/// Plain minimax: 100 less the plies to a win, the opposite for a loss, or 0 when neither is
/// forced.
int forced_result(const Game& game, int depth, int ply = 0) {
  if (game.outcome().won_by(other(game.turn()))) return ply - 100;
  if (game.outcome().over() || ply == depth) return 0;
  int best = -100;
  for (const Move move : game.moves()) {
    best = std::max(best, -forced_result(parlor::after(game, move), depth, ply + 1));
  }
  return best;
}

struct Played {
  parlor::Outcome outcome;
  std::size_t plies;
};

/// `levels` gives the level of the seat to move, then its opponent's.
Played play_out(Game game, const std::array<std::string, 2>& levels, std::uint64_t seed) {
  parlor::Opponent<Plugin> opponent;
  std::vector<std::uint64_t> history;
  while (!game.outcome().over() && !game.adjudicate().over() &&
         std::ranges::count(history, game.key()) < 2) {
    Thinking thinking = at_level(levels[history.size() % 2], seed + history.size());
    thinking.history = history;
    history.push_back(game.key());
    game.play(opponent.think({game}, thinking).line[0]);
  }
  return {game.outcome(), history.size()};
}

}  // namespace

TEST_CASE("each entry of the tables follows from the entries after its moves") {
  const Endgames tables(parlor::asset("endgames.bin"));
  parlor::Random random(3);
  const std::array<std::pair<int, int>, 6> armies{{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}}};
  for (int round = 0; round < 20'000; ++round) {
    const auto [own, opposing] = random.pick(armies);
    const Game game = scattered(random, own, opposing, Variant::english);
    int best = -win_score;
    for (const Move move : game.moves()) {
      best = std::max(best, -score_of(tables.probe(game.board().after(move)), 1));
    }
    if (score_of(tables.probe(game.board()), 0) != best) FAIL(game.position());
  }
  CHECK(tables.probe(position("B:WK32:BK1").board()).drawn());
}

TEST_CASE("solving gives the result and the distance of plain minimax under all rules") {
  Engine engine;
  parlor::Random random(4);
  for (int solved = 0; solved < 80;) {
    const Variant variant = solved % 2 == 0 ? Variant::english : Variant::single_jump;
    const Capture capture = solved % 4 < 2 ? Capture::forced : Capture::optional;
    const Game game = scattered(random, 2 + solved % 3, 1 + solved % 5 / 2, variant, capture);
    const int expected = game.outcome().over() ? 0 : forced_result(game, 5);
    if (expected == 0) continue;
    INFO(game.position());
    const auto found = engine.think(game, solving());
    REQUIRE(found.proof == (expected > 0 ? Proof::win : Proof::loss));
    REQUIRE(found.distance == 100 - std::abs(expected));
    REQUIRE(-forced_result(parlor::after(game, found.line[0]), 5, 1) == expected);
    ++solved;
  }
}

TEST_CASE("two kings beat one by the shortest way against any defence") {
  const Game game = position("B:WK32:BK1,K5");
  const auto found = Engine().think(game, solving());
  REQUIRE(found.proof == Proof::win);
  CHECK(std::ssize(found.line) == found.distance);
  for (const std::string defence : {"master", "hard", "beginner"}) {
    const Played result = play_out(game, {"master", defence}, 5);
    CHECK(result.outcome.won_by(Seat::first));
    CHECK(result.plies <= found.line.size());
    if (defence == "master") CHECK(result.plies == found.line.size());
  }
}

TEST_CASE("a win that the move count would cut short is not called proven") {
  Engine engine;
  const int plies = engine.think(position("B:WK32:BK1,K5"), solving()).distance;
  const auto proof_after = [&](int quiet) {
    return engine.think(position("B:WK32:BK1,K5:H" + std::to_string(quiet)), solving()).proof;
  };
  CHECK(proof_after(quiet_ply_limit - plies) == Proof::win);
  CHECK(proof_after(quiet_ply_limit - plies / 2) == Proof::none);
}

TEST_CASE("the losing side takes a draw by repetition") {
  for (const auto* fen : {"W:WK23:BK1,K5", "W:WK23:BK1,K2,K3,K5"}) {
    Thinking thinking = at_level("expert");
    Game game = position(fen);
    for (const auto* move : {"23-26", "1-6", "26-23", "6-1", "23-26", "1-6", "26-23", "6-1"}) {
      thinking.history.push_back(game.key());
      game = played(game, move);
    }
    const auto found = Engine().think(game, thinking);
    CHECK(Game::name(found.line[0]) == "23-26");
    CHECK(found.chance == 0.5F);
  }
}

TEST_CASE("forced captures that lead into a drawn ending are a proven draw") {
  CHECK(Engine().think(position("B:W6,K28,K32:BK1,K5"), solving()).proof == Proof::draw);
}

TEST_CASE("expert repeats for one seed whatever it thought before and varies between seeds") {
  Engine used;
  used.think(played({}, "11-15"), at_level("expert"));
  const auto first = Engine().think({}, at_level("expert", 7));
  const auto again = used.think({}, at_level("expert", 7));
  CHECK(first.line == again.line);
  CHECK(first.nodes == again.nodes);
  Names openings;
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    openings.insert(Game::name(used.think({}, at_level("expert", seed)).line[0]));
  }
  CHECK(openings.size() > 1);
}

TEST_CASE("expert beats medium under both rules") {
  for (const Variant variant : {Variant::english, Variant::single_jump}) {
    CHECK(play_out(Game({}, variant), {"expert", "medium"}, 8).outcome.won_by(Seat::first));
  }
}

TEST_CASE("where capture is optional no level takes a bait that loses everything") {
  // 14x23 is answered by 27x18, which takes Black's last piece. The tables cover the position.
  const char* fen = "B:W18,27,32:BK14";
  Engine engine;
  CHECK(engine.think(position(fen), solving()).distance == 2);
  const Game game = position(fen, "english", "optional");
  CHECK(engine.think(game, at_level("expert")).distance != 2);
  for (const char* level : {"easy", "medium", "hard", "expert"}) {
    const Move move = parlor::Opponent<Plugin>().think({game}, at_level(level)).line[0];
    CHECK(Game::name(move) != "14x23");
  }
}

TEST_CASE("expert beats medium where capture is optional") {
  const Game game({}, Variant::english, Capture::optional);
  CHECK(play_out(game, {"expert", "medium"}, 8).outcome.won_by(Seat::first));
}

TEST_CASE("analysis reports each depth and stops with a legal move when told") {
  Thinking thinking{.request = {.purpose = Purpose::analyse, .movetime = std::chrono::hours(1)}};
  std::vector<int> depths;
  thinking.report = [&](const auto& found) { depths.push_back(found.depth); };
  thinking.stopped = [&] { return depths.size() >= 6; };
  const auto found = Engine().think({}, thinking);
  depths.resize(6);
  CHECK(depths == std::vector{1, 2, 3, 4, 5, 6});
  CHECK(found.depth < 9);
  CHECK(legal_names({}).contains(Game::name(found.line[0])));
  CHECK(std::abs(found.chance - 0.5F) < 0.1F);
}

TEST_CASE("an evaluation does not depend on the positions before it or on the colours") {
  const Network network = read_network(parlor::asset("network.bin"));
  Evaluator running(network);
  parlor::Random random(9);
  for (int round = 0; round < 200; ++round) {
    const Board board = scattered(random, 1 + round % 12, 1 + round % 11, Variant::english).board();
    const auto turned = [](Bits bits) {
      Bits result = 0;
      for (; bits != 0; bits &= bits - 1) result |= square_bit(33 - square_of(first_cell(bits)));
      return result;
    };
    const Board mirror{turned(board.own), turned(board.opposing), turned(board.kings),
                       other(board.turn)};
    REQUIRE(running.evaluate(board) == Evaluator(network).evaluate(mirror));
  }
}

TEST_CASE("learning from self-play lowers the error and rounding keeps what was learnt") {
  parlor::Random random(10);
  const auto learner = std::make_unique<Learner>();
  learner->randomise(random);
  const Knowledge knowledge{learner->rounded(), Endgames(parlor::asset("endgames.bin"))};
  Search search(knowledge, 8);
  std::vector<Sample> samples;
  while (samples.size() < 60) play_for_samples(search, 30, random, samples);
  const float untrained = learner->error(samples);
  for (int step = 0; step < 40; ++step) learner->learn(samples, 0.002F);
  CHECK(learner->error(samples) < 0.7F * untrained);

  const Network network = learner->rounded();
  for (Sample& sample : samples) {
    sample.points = parlor::chance_of(Evaluator(network).evaluate(sample.board), score_scale);
  }
  CHECK(learner->error(samples) < 0.01F);
}
