// Reading and writing PGN, and moves as people type them.
#include "notation/move_length.hpp"
#include "positions.hpp"
#include "records/records.hpp"
#include "support/mentions.hpp"

using namespace chess;
using namespace chess::test;
using parlor::Note;
using parlor::Record;
using parlor::Verdict;
using parlor::test::mentions;

namespace {

using Texts = std::vector<std::string>;

std::vector<Record> games_in(std::string_view text) {
  std::vector<Record> games;
  REQUIRE(Records::read(text, [&](Record game) { games.push_back(std::move(game)); }));
  return games;
}

/// Each game's moves, or its error.
Texts lines_in(std::string_view text) {
  Texts lines;
  for (const Record& game : games_in(text)) {
    lines.push_back(game.error.empty() ? parlor::join(game.moves) : game.error);
  }
  return lines;
}

Record only_game(std::string_view text) {
  std::vector<Record> games = games_in(text);
  REQUIRE(games.size() == 1);
  REQUIRE(games[0].error.empty());
  return std::move(games[0]);
}

std::string tagged(std::string_view movetext) {
  return "[Event \"Club\"]\n\n" + std::string(movetext);
}

Note variation(std::uint32_t ply, std::string text) {
  return {ply, Note::Kind::variation, std::move(text)};
}

/// What follows the tags of an export, on one line.
std::string exported_moves(const Record& record) {
  const std::string text = Records::write("pgn", record);
  return parlor::join(parlor::words(text.substr(text.find("\n\n"))));
}

}  // namespace

TEST_CASE("a game is read with its tags, marks, comments and nested variations") {
  const Record game = only_game(
      "\xef\xbb\xbf[Event \"Caf\xe9 \\\"Zug\\\"\"]\r\n\r\n[Site \"?\"]\r\n[White \"Ann; A.\"]\r\n"
      "[Black \"?\"]\r\n[Result \"0-1\"]\r\n[ECO \"A00\"]\r\n\r\n"
      "{Before.} 1.f3?! { [%clk 0:05:00] } e5 $14 ; not { a brace\r\n"
      "% an escaped line\r\n"
      "2. g4?? (2. e4 Bc5 (2...Nf6!? {Two\r\nlines; one (.} 3.Bc4) 3. Bc4+-) 2... Qh4# 0-1\r\n");
  CHECK(game.moves == Texts{"f2f3", "e7e5", "g2g4", "d8h4"});
  CHECK(game.players == std::array<std::string, 2>{"Ann; A.", ""});
  CHECK(game.verdict == Verdict::second);
  CHECK(game.tags == decltype(game.tags){{"Event", "Café \"Zug\""}, {"ECO", "A00"}});
  CHECK(game.notes ==
        std::vector<Note>{
            {.ply = 0, .text = "Before."},
            {.ply = 1, .text = "?!"},
            {.ply = 1, .text = "[%clk 0:05:00]"},
            {.ply = 2, .text = "+="},
            {.ply = 2, .text = "not { a brace"},
            {.ply = 3, .text = "??"},
            variation(3, "2. e4 Bc5 (2... Nf6!? {Two lines; one (.} 3. Bc4) 3. Bc4 $18")});
  CHECK(game.warnings.empty());
  CHECK(only_game(Records::write("pgn", game)) == game);
}

TEST_CASE("moves are read in every usual spelling, with tags or without") {
  const std::string text = GENERATE(
      "1. e4 d5 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=Q Qd6 6. Nf3 O-O-O",
      "1.e4 d5 2.e5 f5 3.exf6 e.p. Nc6 4.fg7 Be6 5.gxh8Q Qd6 6.Nf3 0-0-0",
      "e2e4 d7d5 e4e5 f7f5 e5f6 b8c6 f6g7 c8e6 g7h8q d8d6 g1f3 e8c8",
      "1. e2-e4 d7-d5 2. e4-e5 f7-f5 3. e5xf6 Nb8-c6 4. f6:g7 Bc8-e6 5. g7xh8/Q Qd6 6. Nf3 O-O-O",
      "1. e4 1… d5 2. e5 f5 3. e×f6 ♞c6 4. f×g7 ♝e6 5. g×h8=♕ ♛d6 6. ♘f3 O–O–O",
      "1) E4 D5\n2) E5 F5\n3) EXF6 nc6\n4) fxg7 be6\n5) gxh8=q qd6\n6) nf3 o-o-o");
  const Texts expected{"e2e4 d7d5 e4e5 f7f5 e5f6 b8c6 f6g7 c8e6 g7h8q d8d6 g1f3 e8c8"};
  CAPTURE(text);
  CHECK(lines_in(text) == expected);
  CHECK(lines_in(tagged(text)) == expected);
}

TEST_CASE("every move that the game writes looks like one, and prose does not") {
  for (const Game& game : random_positions(4, 120)) {
    for (const Move move : game.moves()) {
      for (const std::string& name : {game.name(move), game.shown_name(move)}) {
        REQUIRE(move_length(name + " e4") == parlor::trim(name, "+#").size());
      }
    }
  }
  CHECK(move_length("e7e8b2b3") == 4);
  for (const char* text : {"", "bad", "Queen", "11-15", "1-0", "0-1", "-e4", "N"}) {
    CHECK(move_length(text) == 0);
  }
}

TEST_CASE("games are told apart without blank lines, results or tags") {
  const std::string text =
      "Club night 2024\n[Event \"A\"]\n1. e4 1-0\n[Event \"B \\\"]\n1. d4 d5\n"
      "[Event \"C\"]\n[Event \"D\"]\n1. c4 c5\n1. Nf3 * 1. g3 ----- g6 1/2-1/2\n";
  CHECK(lines_in(text) == Texts{"e2e4", "d2d4 d7d5", "", "c2c4 c7c5", "g1f3", "g2g3 g7g6"});
  CHECK_THAT(games_in(text)[0].warnings.at(0), mentions("Club night 2024"));
}

TEST_CASE("a fault names its move, and costs only its own game") {
  const auto [movetext, fault] = GENERATE(table<std::string, std::string>({
      {"1. e4 e5 2. Ke3 *", "move 2 (ply 3): \"Ke3\" cannot be played."},
      {"1. e4 e5 2. Sf3 *", "move 2 (ply 3): \"Sf3\""},
      {"1. e4 d5 2. ed Nf6 *", "move 2 (ply 3): \"ed\""},
      {"1. f3 e5 2. g4 Qh4# 3. a3 *", "The game is over."},
      {"1. e4 {never closed", "not closed with }"},
      {"1. e4 (1. d4", "not closed with )"},
      {"1. e4 " + std::string(65, '(') + std::string(65, ')'), "nested deeper"},
      {"[FEN \"8/8/8/8/8/8/8/K7 w - -\"]\n*", "start position: Black has no king."},
      {"[Option \"variant=3\"]\n*", "start position: The option variant"},
      {"[Variant \"Crazyhouse\"]\n1. e4 *", "The variant \"Crazyhouse\""},
      {"[GameType \"21\"]\n*", "draughts"},
  }));
  const Texts lines = lines_in(tagged(movetext) + "\n\n" + tagged("1. d4 *"));
  REQUIRE(lines.size() == 2);
  CHECK_THAT(lines[0], mentions(fault));
  CHECK(lines[1] == "d2d4");
}

TEST_CASE("a null move ends the main line with a note, and is a pass in a variation") {
  const Record game = only_game(tagged("1. e4 e5 (1... Z0 2. d4) 2. -- Nc6 {Later.} 3. Nf3 1-0"));
  CHECK(game.moves == Texts{"e2e4", "e7e5"});
  CHECK(game.verdict == Verdict::first);
  REQUIRE(game.notes.size() == 2);
  CHECK(game.notes[0] == variation(2, "1... -- 2. d4"));
  CHECK_THAT(game.notes[1].text, mentions("null move: -- Nc6 Later. 3. Nf3"));
  CHECK_THAT(game.warnings.at(0), mentions("move 2 (ply 3): \"--\" is a null move"));
  CHECK(lines_in("1. e4 -- 2. d5") == Texts{"e2e4"});
}

TEST_CASE("a variation that does not replay is kept as a comment, with a warning") {
  const Record game = only_game(tagged("1. e4 (1. e5 d5) e5 *"));
  CHECK(game.notes == std::vector<Note>{{.ply = 1, .text = "(1. e5 d5)"}});
  CHECK_THAT(game.warnings.at(0), mentions("\"e5\" cannot be played"));
}

TEST_CASE("checkmate corrects a record's result, and a repetition ends nothing") {
  const Record mated = only_game(tagged("1. f3 e5 2. g4 Qh4# 1-0"));
  CHECK(mated.verdict == Verdict::second);
  CHECK(mated.warnings.size() == 1);
  CHECK(only_game(tagged("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4 1-0")).moves.size() == 9);
}

TEST_CASE("Chess960 is known by its tag or by its castling rights") {
  const std::string start = "[FEN \"1r2k2r/8/8/8/8/8/8/1R2K1R1 w ";
  const std::string heading = GENERATE_COPY("[Variant \"Fischer Random\"]" + start + "KQkq -\"]",
                                            start + "KQkq -\"]", start + "GBhb -\"]");
  const Record game = only_game(heading + "\n1. O-O O-O-O *");
  CHECK(game.options == parlor::Options{{"variant", "960"}});
  CHECK(game.moves == Texts{"e1g1", "e8b8"});
  CHECK(only_game(Records::write("pgn", game)) == game);
  CHECK(only_game("[Variant \"Chess960\"]\n1. Nf3 *").position == Game().position());
}

TEST_CASE("an export has the seven tags first, and is numbered from its position") {
  const Record game{.players = {"Ann", ""},
                    .verdict = Verdict::draw,
                    .tags = {{"TimeControl", "300+3"}, {"Date", "2024.05.18"}},
                    .position = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 40",
                    .moves = {"e8d7", "e1c1"},
                    .notes = {{.ply = 2, .text = "!"}, {.ply = 2, .text = "[%clk 0:04:59]"}}};
  CHECK(Records::write("pgn", game) ==
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"2024.05.18\"]\n[Round \"?\"]\n[White \"Ann\"]\n"
        "[Black \"?\"]\n[Result \"1/2-1/2\"]\n[SetUp \"1\"]\n"
        "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 40\"]\n[TimeControl \"300+3\"]\n\n"
        "40... Kd7 41. O-O-O+ $1 {[%clk 0:04:59]} 1/2-1/2\n\n");
}

TEST_CASE("a seeded Chess960 game is exported with its start, and keeps its seed") {
  const Record game{.options = {{"variant", "960"}, {PARLOR_SEED_OPTION, "961"}},
                    .moves = {"e2e4"}};
  const std::string text = Records::write("pgn", game);
  CHECK_THAT(text, mentions("[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"bqnbnrkr/"));
  CHECK(only_game(text) == game);
}

TEST_CASE("the analysis board's variations are exported in SAN, where PGN has them") {
  const Record game{
      .moves = {"e2e4", "e7e5"},
      .notes = {variation(0, "1. d2d4"), variation(2, "1... c7c5!? (1... a1a2) 2. g1f3"),
                variation(2, "1... e7e5 2. g1f3")}};
  CHECK(exported_moves(game) ==
        "1. e4 (1. d4) 1... e5 (1... c5 $5 {(1... a1a2)} 2. Nf3) (1... e5 2. Nf3) *");
}

TEST_CASE("names and comments stay text in an export, whose lines are short") {
  std::string remark = "} 2. Qh5 {";
  for (int count = 0; count < 40; ++count) remark += " so [Event \"x\"] %5 \\x41 ;";
  const Record game{.players = {"A\"];\n[Result \"1-0", "B\\"},
                    .moves = {"e2e4"},
                    .notes = {{.ply = 1, .text = remark}}};
  const std::string text = Records::write("pgn", game);
  CHECK(only_game(text) == game);
  for (const std::string& line : parlor::words(text.substr(text.find("\n\n")), "\n")) {
    REQUIRE(line.size() < 80);
    REQUIRE(line.find_first_of("[%") != 0);
  }
}

TEST_CASE("a position, a list of games and typed moves are read too") {
  CHECK(only_game(kiwipete).position == kiwipete);
  CHECK(lines_in("e4 e5 Nf3\n\nd4 d5") == Texts{"e2e4 e7e5 g1f3", "d2d4 d7d5"});
  CHECK(lines_in("[TypedMoves \"1. e4 e5 2. Qh5!\"]") == Texts{"e2e4 e7e5 d1h5"});
}
