// Records as people type them: the samples, and their neighbours in every game.
#include <filesystem>

#include "support.hpp"

using namespace parlor;
using namespace parlor::test;

TEST_CASE("each typed sample reads as expected and without a doubt") {
  const std::filesystem::path folder = PARLOR_SOURCE_DIR "/tests/fixtures/records";
  const Lines rows = words(*play::read_record_file(folder / "expected.tsv"), "\n");
  REQUIRE(rows.size() == 21);
  for (const std::string& row : std::span(rows).subspan(1)) {
    const Lines cells = words(row, "\t");
    INFO(cells[0]);
    auto game = bundled(cells[1]);
    const std::string text = *play::read_record_file(folder / cells[0]);
    std::string printed;
    for (const std::string& line : lines_of(game, text)) {
      printed += (line.starts_with("game ") ? "error: " : "") + line + "\\n";
    }
    CHECK(printed == cells[2]);
    CHECK(warnings_of(game, text).empty());
  }
}

TEST_CASE("no title or date or row number or score is played as a move of Connect4") {
  auto game = bundled("connect4");
  const std::string text = GENERATE(
      "4453 12:35", "4453 player 1 wins", "4453 1:0", "4453 0 - 1", "4453 -1", "4453 +3", "4453 0",
      "4453 a good game", "4453 draw agreed", "4453 2024", "4453\n12:35", "4453\nScore: 3-1",
      "Connect 4\n4453", "Dad v Ed\n4453", "12 May 2024\n4453", "18.05.2024\n4453", "3 games\n4453",
      "2nd round, board 3\n4453", "#1 4453", "1.\n4453", "Heron,4453", "Ann;Bob;4453",
      "1,4\n2,4\n3,5\n4,3", "No;Yellow;Red\n1;4;4\n2;5;3", "1:4 4\n2:5 3",
      "Move 1: 4 4\nMove 2: 5 3", "4. 4. 5. 3.", "1.44 2.53", "4:4:5:3", "4-4 5-3",
      "Ann 4\nBob 4\nAnn 5\nBob 3", "Yellow: 4, Red: 4 Yellow 5 Red 3", "4 4 good move 5 3",
      "4\n4 good move\n5\n3", "DDEC", "d1d2e1c1", "d\nd\ne\nc", "４４５３");
  INFO(text);
  CHECK(lines_of(game, text) == Lines{"4 4 5 3"});
  CHECK(warnings_of(game, text).empty());
}

TEST_CASE("what looks like a move or a position and is none is an error") {
  const std::string board = "----O------O------OXO-X----XOOOO---XXX------XO------------------";
  const auto [id, text, reason] = GENERATE_COPY(table<std::string, std::string, std::string>(
      {{"othello", "f5d6cS", "\"cS\" is not a move"},
       {"othello", "Heron\tfSd6c3d3", "\"fSd6c3d3\" is not a move"},
       {"othello", board.substr(1) + " X\nf5", "this one has 63"},
       {"othello", board + "\nf5", "The side to move"},
       {"checkers", "FEN: B:W40:B2\n11-15", "There is no square 40"},
       {"connect4", "44S3", "\"S3\" is not a move"},
       {"connect4", "fcfxec", "\"xec\" is not a move"},
       {"connect4", "d1 d3", "lands on row 2"},
       {"connect4-3d", "aSb2c3d4", "\"aSb2c3d4\" is not a move"},
       {"chopsticks", "XLRRLR", "\"XLRRLR\" is not a move"},
       {"chopsticks", "1,7/1,1\nLL", "0 to 4 fingers"}}));
  INFO(text);
  auto game = bundled(id);
  const Lines lines = lines_of(game, text);
  REQUIRE(lines.size() == 1);
  check_mentions(lines[0], reason);
}

TEST_CASE("a name before a game is kept as a comment") {
  auto game = bundled("othello");
  CHECK(imported(game, "Otter line e6f6c4").at(0).notes ==
        std::vector<Note>{{0, Note::Kind::comment, "Otter line"}});
  CHECK(imported(game, "Game 2: e6f6c4").at(0).notes.empty());
}

TEST_CASE("the rules choose between one wrapped game and several") {
  auto game = bundled("checkers");
  CHECK(lines_of(game, "11-15 23-19\n9-13 22-18\n15x22 25x18") ==
        Lines{"11-15 23-19 9-13 22-18 15x22 25x18"});
  CHECK(lines_of(game, "11-15 23-19\n9-13 22-18\n11-16 21-17") ==
        Lines{"11-15 23-19", "9-13 22-18", "11-16 21-17"});
  CHECK(lines_of(game, "1. 11-15 22-18\n2. 15x22 25x18 8-11") ==
        Lines{"11-15 22-18 15x22 25x18 8-11"});
  CHECK(lines_of(game, "1. 1. 11-15 23-19 2. 8-11\n2. 1. 9-13") ==
        Lines{"11-15 23-19 8-11", "9-13"});
}

TEST_CASE("a skipped capture in numbered rows is an error and no second game") {
  auto game = bundled("checkers");
  const Lines lines = lines_of(game, "1. 11-15 22-18\n2. 9-13 23-19");
  REQUIRE(lines.size() == 1);
  check_mentions(lines[0], "15x22 is compulsory");
}

TEST_CASE("a table reads the same however a spreadsheet writes its numbers") {
  auto game = bundled("connect4");
  const std::string text = GENERATE(
      "Move,Yellow,Red\n1.0,7.0,6.0\n2.0,5.0,5.0\n3.0,6.0,",
      "Move;Ann;Bob\n1;7,00;6,00\n2;5,00;5,00\n3;6,00;",
      "Move\tYellow\tRed\tNote\n1\t7\t6.0\t\n2\t5\t5.0\tgood\n3\t6\t\t",
      "Move,Yellow,Red\n1.00E+00,7.00E+00,6\n2,5,5\n3,6", "7.0\n6.0\n5.0\n5.0\n6.0",
      "1.0,7.0,6.0\n2.0,5.0,5.0\n3.0,6.0,", "No,Move,Comment\n1,7,\n2,6,\n3,5,\n4,5,\n5,6,");
  INFO(text);
  CHECK(lines_of(game, text) == Lines{"7 6 5 5 6"});
  CHECK(warnings_of(game, text).empty());
}

TEST_CASE("a table with a game in each row survives what a spreadsheet does to numbers") {
  auto game = bundled("connect4");
  const auto [rows, warning] = GENERATE(table<std::string, std::string>(
      {{"2024-03-05;Ann;4453.0\n2024-03-06;Bo;11223,00", ""},
       {"2024-03-05;Ann;4.453\n2024-03-06;Bo;11.223", ""},
       {"45356;Ann;4453\n45357;Bo;11223", ""},
       {"2024-03-05;Ann;4453\n2024-03-06;Bo;11223\nTotal;;15676", "as a sum"},
       {"2024-03-05;Ann;4453\n2024-03-05;Cy;#N/A\n2024-03-06;Bo;11223", "has no moves"}}));
  const std::string text = "Date;Player;Moves\n" + rows;
  INFO(text);
  CHECK(lines_of(game, text) == Lines{"4 4 5 3", "1 1 2 2 3"});
  const auto warnings = warnings_of(game, text);
  REQUIRE(warnings.size() == (warning.empty() ? 0 : 1));
  if (!warning.empty()) check_mentions(warnings[0], warning);
}

TEST_CASE("a number that no list leads up to may be the first move") {
  auto game = bundled("connect4");
  const auto warnings = warnings_of(game, GENERATE("4.453", "4.453\n4.455"));
  REQUIRE(warnings.size() == 1);
  check_mentions(warnings[0], "\"4.\" was read as a move number, but could be a move");
  CHECK(warnings_of(game, "1.4453\n2.4455\n3.4456").empty());
}

TEST_CASE("a damaged cell of a table is never passed over in silence") {
  auto game = bundled("connect4");
  const auto [text, moves, warning] = GENERATE(table<std::string, std::string, std::string>(
      {{"Move,Yellow,Red\n1,7,\n2,5,\n3,6,", "7 5 6", "could be missing"},
       {"Move\tAnn\tBob\n1\t\t6\n2\t\t5\n3\t\t3", "6 5 3", "could be missing"},
       {"1,7,6\n2,5,\n3,6,3", "7 6 5 6 3", "could be missing"},
       {"Move,Yellow\n1,7\n2,5\n3,6", "7 5 6", "could be missing"},
       {"Move,Yellow,Red\n1,7,6\n2,5,#N/A", "7 6 5", "#N/A"},
       {"Move,Yellow,Red\n#REF!,7,6\n2,5,5\n3,6,3", "7 6 5 5 6 3", "row 1"},
       {"Move,Yellow,Red\nabout 1,7,6\n2,5,5\n3,6,3", "7 6 5 5 6 3", "row 1"},
       {"Move;Yellow;Red\n1;7;6\n;5;5\n3;6;3", "7 6 5 5 6 3", "row 2"},
       {"Move,Yellow,Red\n1,7,6\n22,5,5\n3,6,3", "7 6 5 5 6 3", "out of order"},
       {"Red,Yellow,Move\n6,7,1\n5,5,2\n3,6,3", "6 7 5 5 3 6", "the other way round"}}));
  INFO(text);
  CHECK(lines_of(game, text) == Lines{moves});
  check_mentions(join(warnings_of(game, text)), warning);
}
