// The move list and position text that every game has.
#include "support.hpp"
#include "word_game.hpp"

using namespace parlor;
using namespace parlor::test;

TEST_CASE("a move list gives the same moves however it is typed") {
  auto game = bundled("connect4");
  const std::string text = GENERATE("4453", "4 4 5 3", "4,4,5,3", "4-4-5-3", "44 53", "4453.",
                                    "4 4 5 3.", "4\n4\n5\n3\n", "1. 4 4 2. 5 3 *", "1. 4 4\n2. 5 3",
                                    "1. 4\n2. 4\n3. 5\n4. 3", "Game 1\n4453", "Game 7: 4453",
                                    "1980 World Championship\n\n4! 4 5?? 3 {oops}", "[4, 4, 5, 3]");
  INFO(text);
  CHECK(lines_of(game, text) == Lines{"4 4 5 3"});
}

TEST_CASE("each line of a move list is a game") {
  auto game = bundled("connect4");
  const Lines lines = lines_of(game, "4453\n1 2 1\n4444444\n448\n12121212\n7\n");
  REQUIRE(lines.size() == 6);
  CHECK(lines[0] == "4 4 5 3");
  CHECK(lines[1] == "1 2 1");
  CHECK(lines[2].starts_with("game 3, move 4 (ply 7): \"4\" cannot be played."));
  CHECK(lines[3].starts_with("game 4, move 2 (ply 3): \"8\" cannot be played."));
  CHECK(lines[4].ends_with("The game is over."));
  CHECK(lines[5] == "7");
}

TEST_CASE("a column of scores beside the games is not taken for moves") {
  auto game = bundled("connect4");
  CHECK(lines_of(game, "4453 -1\n1212 4\n776 0\n") == Lines{"4 4 5 3", "1 2 1 2", "7 7 6"});
}

TEST_CASE("a result that the moves show is filled in") {
  auto game = bundled("connect4");
  CHECK(imported(game, "1212121")[0].verdict == Verdict::first);
}

TEST_CASE("moves that are words are never taken for prose") {
  auto game = bundled("chopsticks");
  CHECK(lines_of(game, "Our game\nll, Rr\nLRRL") == Lines{"LL RR", "LR RL"});
  CHECK(lines_of(game, "LL bump RR")[0].starts_with("game 1, move 1 (ply 2): \"bump\""));
  CHECK(lines_of(game, "XX LL RR")[0].starts_with("game 1, move 1 (ply 1): \"XX\""));
}

TEST_CASE("a pasted position is understood") {
  auto game = bundled("chopsticks");
  CHECK(imported(game, " 1,2/1,1 second\n") == std::vector{Record{.position = "1,2/1,1 second"}});
  CHECK(imported(game, "0,4/1,1\nbump") ==
        std::vector{Record{.position = "0,4/1,1", .moves = {"bump"}}});
}

TEST_CASE("exported move lists import unchanged") {
  auto connect4 = bundled("connect4");
  check_round_trip(connect4, awkward_games(connect4, "4453"), play::plain_format);
  auto chopsticks = bundled("chopsticks");
  check_round_trip(chopsticks, awkward_games(chopsticks, "1,2/1,1 second", {{"splits", "any"}}),
                   play::plain_format);
}

TEST_CASE("moves that look like results or brackets import unchanged") {
  WordGame game({"1-0", "(1,2)", "*", "e4+", "{", "a\"]", "1.", "#3", "$1"});
  auto games = awkward_games(game, "@ (x)");
  for (Record& record : games) record.notes.clear();
  check_round_trip(game, games, play::plain_format);
}

TEST_CASE("moves with + # and = are written as movetext and read back") {
  WordGame game({"e4", "e4+", "Qh7#", "e8=Q", "e8=N+", "0-0", "O-O-O"});
  const std::vector<Record> games{
      {.moves = {"e4+", "e8=Q", "0-0", "e4", "e8=N+", "O-O-O", "Qh7#", "0-0"}}};
  check_mentions(*play::export_records(game, games, play::plain_format),
                 "\ne4+ e8=Q 0-0 e4 e8=N+ O-O-O Qh7# 0-0 *\n");
  check_round_trip(game, games, play::plain_format);
}

TEST_CASE("an exact match wins over one in another letter case") {
  WordGame game({"bxc3", "Bxc3", "Nf3"});
  CHECK(lines_of(game, "Bxc3 bxc3 nf3 bxc3 Bxc3") == Lines{"Bxc3 bxc3 Nf3 bxc3 Bxc3"});
}

TEST_CASE("0-0 is a move if the game has it and otherwise a result") {
  WordGame castles({"e4", "0-0"});
  CHECK(lines_of(castles, "e4 0-0 e4 1-0") == Lines{"e4 0-0 e4"});
  check_mentions(lines_of(castles, "e4 0-0 0-0 e4").at(0), "\"0-0\" cannot be played");
  WordGame plain({"e4", "d4"});
  CHECK(lines_of(plain, "e4 0-0 d4") == Lines{"e4", "d4"});
}

TEST_CASE("a move that the opening does not offer is taken for no title") {
  auto game = bundled("chopsticks");
  const std::string moves = "LL LL RR RR LL bump LL";
  CHECK(lines_of(game, moves) == Lines{moves});
  CHECK(lines_of(game, join(words(moves), "\n")) == Lines{moves});
}

TEST_CASE("a number is not split where moves differ in length") {
  WordGame game({"1", "2", "5", "12"});
  CHECK(lines_of(game, "12 1 2") == Lines{"12 1 2"});
  CHECK(lines_of(game, "2 15") ==
        Lines{"game 1, move 1 (ply 2): \"15\" cannot be played. Not now."});
}

TEST_CASE("a move list costs the host a few calls a line and not one a move") {
  WordGame game({"a", "b"});
  CHECK(imported(game, repeated(repeated("ab", 50) + "\n", 200)).size() == 200);
  CHECK(game.calls <= 3 * 200);
}

TEST_CASE("a title costs the host one call") {
  WordGame game({"a1", "b2"});
  CHECK(imported(game, repeated("Club night\na1 b2\n\n", 200)).size() == 200);
  CHECK(game.calls < 4 * 200);
}

TEST_CASE("what a game's parser returns is replayed before it is believed") {
  WordGame game({"a", "b"});
  game.parsed = {
      {{.moves = {"a", "b", "b", "a"}}, {.position = "?"}, {.error = "\x1b[2J\nno"}, {}}};
  const Lines lines = lines_of(game, "anything");
  REQUIRE(lines.size() == 4);
  CHECK(lines[0] == "game 1, move 2 (ply 3): \"b\" cannot be played. Not now.");
  CHECK(lines[1] == "game 2, start position: No such position.");
  CHECK(lines[2].find_first_of("\x1b\n") == std::string::npos);
  CHECK(lines[3].empty());
}

TEST_CASE("a line is also judged as a position unless the game's positions are move lists") {
  WordGame words({"a", "b"});
  CHECK(lines_of(words, "???") == Lines{"It holds no game of " + words.info().name +
                                        ". Nor is it a position. No such position."});
  auto connect4 = bundled("connect4");
  CHECK(lines_of(connect4, "???") == Lines{"It holds no game of Connect4."});
  auto checkers = bundled("checkers");
  const std::string fault = lines_of(checkers, "11-19").at(0);
  check_mentions(fault, "game 1, move 1 (ply 1): \"11-19\" cannot be played.");
  check_mentions(fault, " Nor is it a position. ");
}

TEST_CASE("only the fixed beginnings of an error give it a place") {
  const auto described = [](const char* error) {
    return play::describe_error(0, {.error = error});
  };
  CHECK(described("move 6 (ply 12): nein (ply 1)") == "game 1, move 6 (ply 12): nein (ply 1)");
  CHECK(described("start position: nein") == "game 1, start position: nein");
  CHECK(described("move lists (ply 3): unread") == "game 1: move lists (ply 3): unread");
  CHECK(described("move 1 (ply 0): none") == "game 1: move 1 (ply 0): none");
}

TEST_CASE("a move list of another game is refused") {
  auto game = bundled("connect4");
  CHECK(lines_of(game, "[GameId \"mancala\"]\n4 4 *") ==
        Lines{"game 1: This is a game of \"mancala\", not of Connect4."});
}

TEST_CASE("a text is most familiar to its own game") {
  auto checkers = bundled("checkers");
  auto connect4 = bundled("connect4");
  for (const char* text : {"11-15 22-17", "1. 11-15 22-18 2. 9-13", "B:W6:B2"}) {
    CHECK(play::familiarity(checkers, text) > play::familiarity(connect4, text));
  }
  CHECK(play::familiarity(connect4, "4453") > play::familiarity(checkers, "4453"));
}

TEST_CASE("the relatives of PGN are each claimed by their own game") {
  const auto [owner, moves] = GENERATE(table<std::string, std::string>({
      {"chess", "1. c4 c5 2. d3 e6 3. Nf3 Nc6"},
      {"chess", "[Variant \"Atomic\"]\n1. e4 e5"},
      {"othello", "1. C4 C5 2. D6 C3 3. B4 E3 4. F4 A5 5. A3 G5"},
      {"checkers", "1. 11-15 23-19 2. 8-11 22-17"},
  }));
  const std::string text = "[Event \"Club\"]\n[White \"Ann\"]\n[Black \"Bo\"]\n\n" + moves + " *";
  auto own = bundled(owner);
  for (const char* id : {"checkers", "chess", "connect4", "othello"}) {
    auto game = bundled(id);
    CAPTURE(owner, id);
    CHECK((play::familiarity(game, text) < play::familiarity(own, text)) == (id != owner));
  }
}

TEST_CASE("a cancelled import asks the game nothing more") {
  class StoppingGame : public WordGame {
   public:
    using WordGame::WordGame;
    std::stop_source stop;

    Result<plugin::Status> status(const plugin::Line& line) override {
      if (calls == 200) stop.request_stop();
      return WordGame::status(line);
    }
  };
  for (const char* row : {"abab\n\n", "a\nb\n", "Black a White b "}) {
    StoppingGame game({"a", "b"});
    CHECK_FALSE(play::import_records(game, repeated(row, 5000), game.stop.get_token()));
    CHECK(game.calls < 210);
  }
}

TEST_CASE("a file of too many games is refused before any is replayed") {
  WordGame game({"a", "b"});
  game.parsed.emplace(record_limits::games + 1);
  check_mentions(lines_of(game, "anything").at(0), "more than the limit of");
  CHECK(game.calls == 0);
}

TEST_CASE("an import can be cancelled") {
  auto game = bundled("connect4");
  std::stop_source stop;
  stop.request_stop();
  CHECK(play::import_records(game, "4453", stop.get_token()).reason() ==
        "The import was cancelled.");
}
