// PDN on the large board and the Brazilian one, and how it is told from that of Checkers.
#include "support.hpp"

using namespace parlor;
using namespace parlor::test;

TEST_CASE("Draughts reads PDN as programs and sites write it") {
  auto game = bundled("draughts");
  const std::string text = GENERATE(
      "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 9-14 4. 41-37 4-9 2-0",
      "[GameType \"20,W,10,10,N1,0\"]\n  1. 32-28 19-23  2. 28x19 14x23\n  3. 37-32  9-14 4. 41-37 "
      " 4- 9\n1-1",
      "[Result \"4-6\"]\n01. 32-28  19-23 02. 28x19  14x23 03. 37-32  09-14 04. 41-37  04-09 4-6",
      "[Event \"a\"]\\n[Site \"b\"]\n32–28 19–23 28×19 14:23 37-32 9-14 41-37 4-9");
  INFO(text);
  CHECK(lines_of(game, text) == Lines{"32-28 19-23 28x19 14x23 37-32 9-14 41-37 4-9"});
}

TEST_CASE("White is the first player in Draughts and a win is two points") {
  auto game = bundled("draughts");
  const Record record{.players = {"Ann", "Bo"}, .verdict = Verdict::first, .moves = {"32-28"}};
  CHECK(*play::export_records(game, {&record, 1}, "pdn") ==
        "[GameType \"20\"]\n[White \"Ann\"]\n[Black \"Bo\"]\n[Result \"2-0\"]\n1. 32-28 2-0\n\n");
  CHECK(imported(game, "32-28 1-1")[0].verdict == Verdict::draw);
  CHECK(imported(game, "[Result \"4-6\"] 32-28 4-6")[0].verdict == Verdict::second);
  check_mentions(lines_of(game, "[Result \"2-0\"] 32-28 4-6")[0], "\"4-6\" cannot be played");
}

TEST_CASE("a tag that stands again after a blank line follows a record without moves") {
  auto game = bundled("draughts");
  CHECK(lines_of(game, "[Event \"a\"]\n[GameType \"20\"]\n\n[GameType \"20\"]\n32-28 *") ==
        Lines{"", "32-28"});
  CHECK(lines_of(game, "[Event \"a\"]\n\n[GameType \"20\"]\n32-28 *") == Lines{"32-28"});
}

TEST_CASE("a Brazilian game is known by its tag or by its squares") {
  auto game = bundled("draughts");
  const Record expected{.options = {{"rules", "brazilian"}}, .moves = {"c3-d4", "f6-e5"}};
  CHECK(imported(game, "1. c3-d4 f6-e5") == std::vector{expected});
  CHECK(imported(game, "[GameType \"26\"] 1. 22-18 11-15") == std::vector{expected});
  CHECK(imported(game, "W:Wc3,Ka1:Bb8")[0].options == expected.options);
  CHECK(imported(game, "W:W31,32:B1,2:H0:F1")[0].options.empty());
  check_mentions(*play::export_records(game, {&expected, 1}, "pdn"), "[GameType \"26\"]");
}

TEST_CASE("exported Draughts games import unchanged") {
  auto game = bundled("draughts");
  check_round_trip(game, awkward_games(game, "B:W31,32,K40:B1,K2,3"), "pdn");
  check_round_trip(game, awkward_games(game, "B:Wa3,Kc1:Bb8,Kd8", {{"rules", "brazilian"}}), "pdn");
}

TEST_CASE("later moves settle which pieces a flying king took") {
  auto game = bundled("draughts");
  const std::string start = "[FEN \"W:WK8:B17,27,30,42\"] 8x25 ";
  CHECK(lines_of(game, start + "27-31") == Lines{"8x26x48x25 27-31"});
  check_mentions(lines_of(game, start)[0], "8x21x43x25 or 8x26x48x25");
}

TEST_CASE("a record of the other board names its game, which makes most sense of it") {
  const auto [own, name, other, text] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"draughts", "Draughts", "checkers", "[GameType \"20\"] 32-28 19-23"},
           {"draughts", "Draughts", "checkers", "[GameType \"26\"] c3-d4"},
           {"draughts", "Draughts", "checkers", "1. 32-28 19-23"},
           {"draughts", "Draughts", "checkers", "W:W31,42:B1"},
           {"checkers", "Checkers", "draughts", "[GameType \"21\"] 11-15"},
           {"checkers", "Checkers", "draughts", "1. 9-13 22-18"},
           {"checkers", "Checkers", "draughts", "[FEN \"B:W22,30:B14\"] 14-18"}}));
  INFO(text);
  auto right = bundled(own);
  auto wrong = bundled(other);
  check_mentions(lines_of(wrong, text)[0], "a game of " + name);
  CHECK(play::familiarity(right, text) > play::familiarity(wrong, text));
}

TEST_CASE(
    "a position that suits both boards fits both games equally, and a file's gets a warning") {
  auto draughts = bundled("draughts");
  auto checkers = bundled("checkers");
  // Square 5 is on White's far row only on the large board.
  const std::string text = "[Event \"Problem 1\"]\n[FEN \"B:W5,21:B14\"]\n*";
  CHECK(play::familiarity(draughts, text) == play::familiarity(checkers, text));
  check_mentions(join(warnings_of(draughts, text)), "could be a position of Checkers");
  CHECK(warnings_of(draughts, "[GameType \"20\"]" + text).empty());
  CHECK(warnings_of(checkers, text).empty());
}

TEST_CASE("a kind of draughts that Parlor lacks is named") {
  auto game = bundled("draughts");
  CHECK(lines_of(game, "[GameType \"25\"] c3-d4") ==
        Lines{"game 1: GameType \"25\" is Russian draughts, not international or Brazilian "
              "draughts."});
}
