// Transcripts, PGN, GGF, SGF and WTHOR.
#include "play/records/conversion.hpp"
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
                        .tags = {{"Site", "GGS/os"}, {"ResultDetail", "-2.000:r"}},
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

TEST_CASE("GGF of a variant with other rules is refused by name") {
  auto game = bundled("othello");
  for (const std::string type : {"8a", "s8ar18", "8A"}) {
    check_mentions(lines_of(game, "(;GM[Othello]TY[" + type + "]B[f5];)")[0], "anti-Othello");
  }
  check_mentions(lines_of(game, "(;GM[Othello]TY[10]B[f5];)")[0], "not 8 by 8");
  CHECK(lines_of(game, "(;GM[Othello]TY[s8r18]B[f5];)") == Lines{"f5"});
}

TEST_CASE("GGF keeps the margin and the cause of a result") {
  auto game = bundled("othello");
  const auto [result, verdict] = GENERATE(table<std::string, Verdict>(
      {{"+12.00:t", Verdict::first}, {"-0.75:s", Verdict::second}, {"+0.00:s", Verdict::draw}}));
  auto games = imported(game, "(;GM[Othello]RE[" + result + "]B[f5];)");
  CHECK(games[0].verdict == verdict);
  check_mentions(*play::export_records(game, games, "ggf"), "RE[" + result + "]");
  const auto by_way_of_a_list =
      imported(game, *play::export_records(game, games, play::plain_format));
  check_mentions(*play::export_records(game, by_way_of_a_list, "ggf"), "RE[" + result + "]");
}

TEST_CASE("GGF's DT is written with the time of day and the zone") {
  auto game = bundled("othello");
  const auto [read, written] = GENERATE(
      table<std::string, std::string>({{"2003.12.15_12:33:18.MST", "DT[2003.12.15_12:33:18.MST]"},
                                       {"2014-02-21 20:52:27 GMT", "DT[2014.02.21_20:52:27.GMT]"},
                                       {"1000000000", "DT[2001.09.09_01:46:40.UTC]"},
                                       {"2024.05.18", "DT[2024.05.18_00:00:00.UTC]"},
                                       {"1980", "TG[Date=1980]"}}));
  const auto games = imported(game, "(;GM[Othello]DT[" + read + "]B[f5];)");
  check_mentions(*play::export_records(game, games, "ggf"), written);
  check_round_trip(game, games, "ggf");
}

TEST_CASE("a game that was played here is exported with its time") {
  auto game = bundled("othello");
  const Record record = play::to_record({.game = "othello", .moves = {"f5"}}, game.info());
  CHECK_THAT(*play::export_records(game, {&record, 1}, "ggf"),
             Catch::Matchers::Matches(R"(.*DT\[19\d\d\.\d\d\.\d\d_\d\d:\d\d:\d\d\..+\].*\n)"));
}

TEST_CASE("SGF gives its main line and keeps the other branches as variations") {
  auto game = bundled("othello");
  const Record expected{.players = {"Ann [A]", "Bo"},
                        .verdict = Verdict::second,
                        .tags = {{"Date", "2024.05.18"}},
                        .moves = {"f5", "d6", "c3"},
                        .notes = {{1, Note::Kind::comment, "not (;GM[1])"},
                                  {2, Note::Kind::variation, "f6 e6 f4 (d6)"},
                                  {3, Note::Kind::variation, "c5"}}};
  CHECK(
      imported(
          game,
          "(\n;FF[4]GM[2]PB[Ann [A\\]]PlayerWhite[Bo]RE[W+R]DT[2024-05-18]\n;B[fe]C[not (;GM[1\\])]"
          "(;W[df](;B[cc])(;B[ce]))(;W[ff];B[ef](;W[fd])(;W[df])))") == std::vector{expected});
}

TEST_CASE("SGF may set up a board and write a pass") {
  auto game = bundled("othello");
  const auto games = imported(
      game, "(;GM[2]AB[dc:de][ed]AW[ee];W[cc])(;GM[2]AE[dd:ee]AB[ba]AW[aa]PL[B];B[];W[ca])");
  REQUIRE(games.size() == 2);
  CHECK(games[0].position == "-------------------X-------XX------XO--------------------------- O");
  CHECK(games[0].moves == Lines{"c3"});
  CHECK(games[1].moves == Lines{"pass", "c1"});
}

TEST_CASE("a faulty SGF game is reported and the next is read") {
  auto game = bundled("othello");
  const auto [faulty, reason] = GENERATE(
      table<std::string, std::string>({{"(;GM[1];B[pd])", "a game of Go"},
                                       {"(;GM[2]SZ[10];B[fe])", "not 8 by 8"},
                                       {"(;GM[2];B[aa])", "would flip nothing"},
                                       {"(;GM[2];B[fe];B[df])", "It is White's turn"},
                                       {"(;GM[2]AB[zz])", "\"zz\" is not a square"},
                                       {"(;GM[2];B[fe] oops)", "\"oops\" is not a property"}}));
  const Lines lines = lines_of(game, faulty + "\n(;GM[2];B[dc])");
  REQUIRE(lines.size() == 2);
  check_mentions(lines[0], reason);
  CHECK(lines[1] == "d3");
}

TEST_CASE("a board is read however it is drawn") {
  auto game = bundled("othello");
  const std::string text = GENERATE(
      as<std::string>(),
      "-------- -------- --XO---- --XXX--- ---OXX-- ---O---- -------- -------- O f4",
      "White to "
      "move\n........\n........\n..*O....\n..***...\n...O**..\n...O....\n........\n........\nf4",
      "  A B C D E F G H\n1 - - - - - - - -\n2 - - - - - - - -\n3 - - X O - - - -\n4 - - X X X - - "
      "-\n"
      "5 - - - O X X - -\n6 - - - O - - - -\n7 - - - - - - - -\n8 - - - - - - - -\n  A B C D E F G "
      "H\nO\n\nf4",
      "= " + after_tiger +
          "\n--------\n--------\n--XO----\n--XXX---\n---OXX--\n---O----\n--------\n--------\nwhite "
          "to move\nf4",
      "Puzzle 3: " + after_tiger + " Moves: f4", after_tiger.substr(0, 64) + ",O,f4");
  INFO(text);
  const auto games = imported(game, text);
  REQUIRE(games.size() == 1);
  CHECK(games[0].position == after_tiger);
  CHECK(games[0].moves == Lines{"f4"});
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
