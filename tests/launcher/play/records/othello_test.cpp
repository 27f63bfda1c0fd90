// Transcripts, PGN, GGF and WTHOR.
#include "support.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

const std::string tiger = "f5 d6 c3 d3 c4";
const std::string before_pass = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8";
const std::string after_tiger =
    "------------------XO------XXX------OXX-----O-------------------- O";

std::string wthor_file(char promised, const Lines& games) {
  std::string file{20, 5, 10, 8, promised, 0, 0, 0, 0, 0, '\xbc', 7, 8, 0, 24, 0};
  for (const std::string& moves : games) {
    file += std::string{1, 0, 55, 1, 9, 0, 21, 29} + moves + std::string(60 - moves.size(), '\0');
  }
  return file;
}

}  // namespace

TEST_CASE("an Othello game gives the same moves however it is typed") {
  auto game = bundled("othello");
  const std::string text =
      GENERATE("f5d6c3d3c4", "F5d6C3d3C4\r\n", "f5-d6-c3-d3-c4", "f5, d6, c3, d3, c4.",
               "f5d6c3\nd3c4", "1. F5 D6\n2. C3 D3\n3. C4", "1.f5 2.d6 3.c3 4.d3 5.c4 33-31",
               "f5\nd6\nc3\nd3\nc4", "The Tiger\nf5! d6?! c3 – d3 c4", "[f5, d6, c3, d3, c4]",
               "[\"f5\",\"d6\",\"c3\",\"d3\",\"c4\"]",
               "Games of 2003\n1 (;GM[Othello]B[F5//0.01]W[d6/-2.5]\nb[c3]w[d3]B[c4];)");
  INFO(text);
  CHECK(lines_of(game, text) == Lines{tiger});
}

TEST_CASE("each transcript line is a game even when another is faulty") {
  auto game = bundled("othello");
  CHECK(lines_of(game, "f5d6\nd3c3a1\nz9\nc4e3\n") ==
        Lines{"f5 d6",
              "game 2, move 2 (ply 3): \"a1\" cannot be played. A disc on a1 would flip nothing.",
              "game 3, move 1 (ply 1): \"z9\" cannot be played. \"z9\" is not a square from "
              "a1 to h8.",
              "c4 e3"});
}

TEST_CASE("a pass may be written or left out") {
  auto game = bundled("othello");
  for (const std::string ending : {" b4", " pass b4", " PASSb4", " -- b4", " PA b4"}) {
    CHECK(lines_of(game, before_pass + ending) == Lines{before_pass + " pass b4"});
  }
  check_mentions(lines_of(game, "f5 pass")[0], "cannot pass");
}

TEST_CASE("Othello PGN gives names and a result by discs") {
  auto game = bundled("othello");
  const Record expected{
      .players = {"Ann", "Bo"}, .verdict = Verdict::second, .moves = {"f5", "d6"}};
  CHECK(imported(game, "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"21-43\"]\n1. F5 D6\n") ==
        std::vector{expected});
}

TEST_CASE("a line that is a position starts a game from it") {
  auto game = bundled("othello");
  const auto games = imported(game, after_tiger + "; F4:+0\n" + after_tiger + "\nf4f6\n");
  REQUIRE(games.size() == 2);
  CHECK(games[0].position == after_tiger);
  CHECK(games[0].moves.empty());
  CHECK(games[1].moves == Lines{"f4", "f6"});
}

TEST_CASE("GGF gives its board and names and result") {
  auto game = bundled("othello");
  const Record expected{.players = {"Ann", "Bo"},
                        .verdict = Verdict::second,
                        .tags = {{"Site", "GGS/os"}},
                        .position = after_tiger,
                        .moves = {"f4"}};
  CHECK(imported(game,
                 "(;GM[Othello]PC[GGS/os]PB[Ann]PW[Bo]TY[8]RE[-2.000:r]BO[8 -------- -------- "
                 "--*O---- --***--- ---O**-- ---O---- -------- -------- O]W[f4//1];)") ==
        std::vector{expected});
}

TEST_CASE("a faulty GGF game is reported and the next is read") {
  auto game = bundled("othello");
  const auto [faulty, reason] =
      GENERATE(table<std::string, std::string>({{"(;B[f5]B[d6];)", "It is White's turn"},
                                                {"(;B[f5]W[d", "breaks off"},
                                                {"(;B[f55];)", "is not a move"},
                                                {"(;GM[Go];)", "a game of \"Go\""},
                                                {"(;BO[10 ---------- *];)", "not 8 by 8"}}));
  const Lines lines = lines_of(game, faulty + "\n(;B[d3];)");
  REQUIRE(lines.size() == 2);
  check_mentions(lines[0], reason);
  CHECK(lines[1] == "d3");
}

TEST_CASE("WTHOR gives its games and says when it is cut short") {
  auto game = bundled("othello");
  const std::string file = wthor_file(3, {{56, 64, 33, 34, 43}, {56, 99}});
  CHECK(lines_of(game, file) == Lines{tiger, "game 2, move 1 (ply 2): No square has the code 99.",
                                      "game 3: The file is cut short: it holds 2 of its 3 games."});
  const Record first = imported(game, file)[0];
  CHECK(first.players == std::array<std::string, 2>{"Player 311", "Player 9"});
  CHECK(first.verdict == Verdict::second);
}

TEST_CASE("exported Othello games import unchanged") {
  auto game = bundled("othello");
  auto games = awkward_games(game, after_tiger);
  games.push_back({.moves = words(before_pass + " pass b4")});
  games.push_back({.moves = words(before_pass + " pass")});
  check_round_trip(game, games, "ggf");
  check_round_trip(game, games, play::plain_format);

  for (Record& record : games) {
    const Verdict played_out = game.status({{}, record.position, record.moves})->verdict;
    record = {.verdict = played_out, .position = record.position, .moves = record.moves};
  }
  check_round_trip(game, games, "txt");
}
