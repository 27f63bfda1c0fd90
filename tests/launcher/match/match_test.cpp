// A match by itself: its moves, its passes, its variations and its endings.
#include "match/match.hpp"

#include <parlor/random.hpp>

#include "launcher/match/watched_game.hpp"

using namespace parlor;
using namespace parlor::match;
using namespace parlor::test;

namespace {

Moves tried_from_here(const Match& match) {
  Moves moves;
  for (const auto child : match.tree().children(match.node())) {
    moves.push_back(match.tree().ply(child).move);
  }
  return moves;
}

std::vector<Ply> unnamed(std::vector<Ply> plies) {
  for (Ply& ply : plies) ply.names = {};
  return plies;
}

}  // namespace

TEST_CASE("a match opens with its moves as the game prints them and whose they were") {
  WatchedGame othello("othello");
  const auto match = Match::open(othello, {.moves = {"F5", "d6"}}, {"C3", "a1", "d3"});
  REQUIRE(match);
  CHECK(othello.calls == 1);
  CHECK(match->line().moves == Moves{"f5", "d6"});
  CHECK(match->ahead() == Moves{"c3"});
  CHECK(unnamed(match->plies()) ==
        std::vector<Ply>{{"f5", Seat::first}, {"d6", Seat::second}, {"c3", Seat::first}});
  CHECK(match->status().scores == std::array<std::string, 2>{"3 discs", "3 discs"});
}

TEST_CASE("a line that does not replay is refused by the number of its move") {
  WatchedGame connect4("connect4");
  const auto match = Match::open(connect4, {.moves = words("1 1 1 1 1 1 1")});
  REQUIRE_FALSE(match);
  CHECK(match.reason().starts_with("Move 7: "));
  CHECK_FALSE(Match::open(connect4, {.position = "9"}));
}

TEST_CASE("opening a game agrees with asking for its positions one by one") {
  WatchedGame othello("othello");
  Random random(11);
  std::size_t passes = 0;
  for (int games = 0; games < 12; ++games) {
    plugin::Line line;
    std::vector<Ply> expected;
    for (auto now = *othello.status(line); !now.over(); now = *othello.status(line)) {
      line.moves.push_back(random.pick(now.legal));
      expected.push_back({line.moves.back(), now.turn, line.moves.back() == "pass"});
      passes += expected.back().pass ? 1 : 0;
    }
    const Match match = opened(othello, join(line.moves));
    CHECK(unnamed(match.plies()) == expected);
    CHECK(match.status() == *othello.status(line));
  }
  CHECK(passes > 0);
}

TEST_CASE("a forced pass is played at once unless passes are spoken") {
  WatchedGame othello("othello");
  Match played = opened(othello, "d3 c3 b3 b2 f5 a3 a1");
  REQUIRE_FALSE(played.play("c1"));
  for (const Match& match : {played, opened(othello, before_blacks_pass)}) {
    CHECK(unnamed(match.plies()).back() == Ply{"pass", Seat::first, true});
    CHECK(match.last_passes() == 1);
    CHECK(match.status().turn == Seat::second);
  }

  Match spoken = opened(othello, before_blacks_pass, Passes::spoken);
  CHECK(spoken.status().turn == Seat::first);
  CHECK(spoken.play("e3"));
  REQUIRE_FALSE(spoken.play_written("e3"));
  CHECK(join(spoken.line().moves) == before_blacks_pass + " pass e3");
}

TEST_CASE("a move that is refused or fails halfway changes nothing") {
  WatchedGame othello("othello");
  Match match = opened(othello, before_blacks_pass);
  match.go_to(7);
  CHECK(match.play("h8"));
  // The move is accepted, and then the game fails at the pass.
  othello.failing_call = othello.calls + 2;
  CHECK_THROWS_AS(match.play("c1"), plugin::Failure);
  CHECK(match.played() == 7);
  CHECK(match.ahead() == Moves{"c1", "pass"});
  CHECK(match.status().turn == Seat::second);
}

TEST_CASE("moves that were taken back stay as variations") {
  WatchedGame connect4("connect4");
  Match match = opened(connect4, "4 4 3");
  match.go_to(1);
  CHECK(match.ahead() == Moves{"4", "3"});
  REQUIRE_FALSE(match.play("5"));
  CHECK(match.ahead().empty());
  match.go_to(1);
  CHECK(tried_from_here(match) == Moves{"4", "5"});
  REQUIRE_FALSE(match.play("4"));
  CHECK(tried_from_here(match) == Moves{"3"});
  match.go_to(1);
  CHECK(tried_from_here(match) == Moves{"4", "5"});
}

TEST_CASE("the rules end a match and then nothing else can") {
  WatchedGame connect4("connect4");
  Match match = opened(connect4, "1 2 1 2 1 2 1");
  CHECK(match.ending() == Ending{Verdict::first, Ending::Cause::rules, "four in a row"});
  CHECK(match.play("3"));
  CHECK(match.end(Ending::agreed()));
  CHECK(match.verdict() == Verdict::first);
}

TEST_CASE("a match ends by resignation or agreement or time though the rules would go on") {
  const auto [ending, verdict] = GENERATE(
      std::pair{Ending::resigned_by(Seat::first), Verdict::second},
      std::pair{Ending::agreed(), Verdict::draw}, std::pair{Ending::drawn_on_time(), Verdict::draw},
      std::pair{Ending::out_of_time(Seat::second), Verdict::first});
  WatchedGame connect4("connect4");
  Match match = opened(connect4, "4 4");
  REQUIRE_FALSE(match.end(ending));
  CHECK(match.verdict() == verdict);
  CHECK_FALSE(match.status().over());
  CHECK(match.play("4"));
  CHECK(Ending::recalled(verdict, ending.reason) == ending);

  match.go_to(1);
  CHECK_FALSE(match.over());
  match.go_to(2);
  CHECK(match.ending() == ending);
  match.go_to(1);
  REQUIRE_FALSE(match.play("4"));
  CHECK_FALSE(match.over());
}

TEST_CASE("a game's own reason is not taken for an ending by the players") {
  CHECK_FALSE(Ending::recalled(Verdict::first, "four in a row"));
  CHECK_FALSE(Ending::recalled(Verdict::ongoing, "resignation"));
}

TEST_CASE("moves are numbered in pairs also when the second seat begins or moves twice") {
  const std::vector<Ply> plies = {
      {"a", Seat::second}, {"b", Seat::first}, {"c", Seat::second}, {"d", Seat::second}};
  std::vector<int> numbers(plies.size());
  for (std::size_t at = 0; at < plies.size(); ++at) numbers[at] = move_number(plies, at);
  CHECK(numbers == std::vector{1, 2, 2, 3});
}
