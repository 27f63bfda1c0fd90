// The engine at full strength.
#include <parlor/search/opponent.hpp>

#include "players.hpp"

using namespace chess;
using namespace chess::test;
using parlor::Proof;

static_assert(parlor::HasEngineForAll<Game>);

namespace {

/// Morphy's problem: 1. Ra6 leaves Black in zugzwang.
constexpr std::string_view morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w";

/// Number 4 of Fred Reinfeld's Win at Chess: 1. Qxh7+ Kxh7 2. hxg6#.
constexpr std::string_view queen_sacrifice = "r1bq2rk/pp3pbp/2p1p1pQ/7P/3P4/2PB1N2/PP3PPR/2KR4 w";

std::string choice(const Game& game, const Engine::Thinking& thinking) {
  return game.shown_name(Engine().think(game, thinking).line[0]);
}

}  // namespace

TEST_CASE("a mate is proven with its distance, for the winner and for the loser") {
  const Game game = position(morphy);
  const auto won = Engine().think(game, {.request = {.purpose = parlor::Purpose::solve}});
  CHECK(game.shown_name(won.line[0]) == "Ra6");
  CHECK(won.proof == Proof::win);
  CHECK(won.distance == 3);
  const auto lost = Engine().think(played(game, "Ra6"), analysis_to(8));
  CHECK(lost.proof == Proof::loss);
  CHECK(lost.distance == 2);
  CHECK(lost.chance == 0);
}

TEST_CASE("every short mate that is claimed is real, and every line is legal") {
  Engine engine;
  int claims = 0;
  const std::vector<Game> games = random_positions(12, 100);
  for (std::size_t at = 0; at < games.size(); at += 6) {
    Game game = games[at];
    const auto found = engine.rank(game, analysis_to(4), 1).front();
    if (found.proof == Proof::win && found.score <= 3) {
      ++claims;
      REQUIRE(mated_within(parlor::after(game, found.line[0]), found.score / 2));
    }
    for (const Move move : found.line) {
      REQUIRE(is_legal(game.board(), move));
      game.play(move);
    }
  }
  CHECK(claims >= 5);
}

TEST_CASE("a mate in three is seen at any depth, however quiet its first move") {
  // From the mates in three that come with PyChess.
  Game game = position("2b3rk/1q3p1p/p1p1pPpQ/4N3/2pP4/2P1p1P1/1P4PK/5R2 w");
  const auto found = Engine().think(game, analysis_to(1));
  CHECK(found.distance == 5);
  REQUIRE(found.line.size() == 5);
  for (const Move move : found.line) game.play(move);
  CHECK(game.outcome().won_by(white));
}

TEST_CASE("the engine finds the winning blow") {
  // Number 3 of Fred Reinfeld's Win at Chess, and Saavedra's underpromotion.
  CHECK(choice(position("5rk1/1ppb3p/p1pb4/6q1/3P1p1r/2P1R2P/PP1BQ1P1/5RKN w"), analysis_to(8)) ==
        "Rg3");
  CHECK(choice(position("8/2P5/8/8/3r4/8/2K5/k7 w"), analysis_to(12)) == "c8=R");
}

TEST_CASE("a losing side takes a third repetition, which a second would not give") {
  Game game = position("6k1/8/8/8/8/8/qr6/6NK w");
  Engine::Thinking thinking = at_level("expert");
  const auto go_round = [&](std::string_view moves) {
    for (const std::string& text : parlor::words(moves)) {
      thinking.history.push_back(game.key());
      game.play(move_in(game, text));
    }
    return Engine().think(game, thinking);
  };
  CHECK(go_round("Nf3 Kh8 Ng1 Kg8").chance < 0.1);
  const auto saved = go_round("Nf3 Kh8 Ng1 Kg8");
  CHECK(game.shown_name(saved.line[0]) == "Nf3");
  CHECK(saved.chance == 0.5);
}

TEST_CASE("the fifty-move rule spoils a win, but not a mate on the last move") {
  CHECK(Engine().think(position("7k/8/8/8/8/8/8/KR6 w - - 98 90"), analysis_to(6)).chance == 0.5);
  CHECK(Engine().think(position("7k/8/6K1/8/8/8/8/1R6 w - - 99 90"), analysis_to(6)).distance == 1);
}

TEST_CASE("several moves are ranked, each with its own value") {
  const Game game = position("4k3/pp6/8/2q3n1/1P5P/8/P7/1R1QK3 w");
  const auto ranked = Engine().rank(game, analysis_to(5), 100);
  REQUIRE(ranked.size() == game.moves().size());
  CHECK(game.shown_name(ranked.front().line[0]) == "bxc5");
  CHECK(ranked.front().chance > 0.9);
  CHECK(ranked.back().chance < 0.1);
  CHECK(std::ranges::is_sorted(ranked, std::greater{}, &Engine::Finding::chance));
  Names firsts;
  for (const auto& found : ranked) firsts.insert(game.name(found.line[0]));
  CHECK(firsts.size() == ranked.size());
  CHECK(Engine().rank(game, analysis_to(2), 3).size() == 3);
}

TEST_CASE("two threads prove a mate together") {
  const auto found = Engine().rank(position(queen_sacrifice), analysis_to(9, 2), 1).front();
  CHECK(found.proof == Proof::win);
  CHECK(found.distance == 3);
}

TEST_CASE("a search that is stopped at once still answers sensibly, and soon") {
  Engine::Thinking thinking = analysis_to(100, 2);
  thinking.stopped = [] { return true; };
  const Game game = played({}, "e4 e5 Nf3 Qh4");
  const auto found = Engine().think(game, thinking);
  CHECK(game.shown_name(found.line[0]) == "Nxh4");
  CHECK(found.nodes < 2'000);
}

TEST_CASE("a search that is stopped just as its favourite is refuted claims no loss") {
  // Réti against Tartakower, but with Black to move: most moves allow Qd8+ and mate, but not all.
  const Game game = position("rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR b");
  for (int polls = 1; polls < 24; ++polls) {
    Engine::Thinking thinking = analysis_to(100);
    thinking.stopped = [left = polls]() mutable { return --left < 0; };
    CAPTURE(polls);
    REQUIRE(Engine().rank(game, thinking, 1).front().proof == Proof::none);
  }
}

TEST_CASE("a seed repeats exactly, whatever was searched before") {
  Engine engine;
  Engine::Thinking thinking = at_level("expert", 5);
  const auto first = engine.think(position(kiwipete), thinking);
  engine.think(position(kiwipete), analysis_to(4));
  thinking.request.threads = 2;
  const auto second = engine.think(position(kiwipete), thinking);
  CHECK(first.line == second.line);
  CHECK(first.nodes == second.nodes);
  CHECK(first.score == second.score);
}

TEST_CASE("seeds vary the first move, which often takes the centre and never bares the king") {
  std::multiset<std::string> chosen;
  for (std::uint64_t seed = 0; seed < 12; ++seed)
    chosen.insert(choice({}, at_level("expert", seed)));
  CAPTURE(chosen);
  CHECK(Names(chosen.begin(), chosen.end()).size() >= 3);
  CHECK(chosen.count("d4") + chosen.count("e4") >= 4);
  CHECK(chosen.count("f3") + chosen.count("g4") == 0);
}
