// Where a text has two readings, a message names both.
#include "support.hpp"

using namespace parlor;
using namespace parlor::test;

TEST_CASE("a number that could be a move or a solver's score is played with a warning") {
  auto game = bundled("connect4");
  CHECK(lines_of(game, "222247254 4") == Lines{"2 2 2 2 4 7 2 5 4 4"});
  CHECK(warnings_of(game, "222247254 4") ==
        Lines{"game 1, move 5 (ply 10): \"4\" was read as a move, but could be a solver's score."});
  CHECK(warnings_of(game, "222247254 4\n4453 -1").empty());
}

TEST_CASE("a second reading that no convention rules out is named in a warning") {
  const auto [id, text, games, named] = GENERATE(table<std::string, std::string, Lines,
                                                       std::string>(
      {{"connect4", "4453 3-1", {"4 4 5 3"}, "\"3-1\" was read as the result, but could be a move"},
       {"connect4",
        "4453 won in 2",
        {"4 4 5 3"},
        "\"2\" was read as a remark, but could be a move"},
       {"connect4", "1 4 4\n2 5 3", {"4 4 5 3"}, "as a row number, but could be a move"},
       {"connect4", "1 4453", {"1 4 4 5 3"}, "as a move, but could be a row number"},
       {"connect4", "1 7 6 2 5 5 3 6", {"1 7 6 2 5 5 3 6"}, "could be numbered pairs"},
       {"connect4", "4 4\n5 3", {"4 4", "5 3"}, "a game of its own, but could be more of the game"},
       {"connect4", "4 4 5\n3 Red resigns", {"4 4 5", "3"}, "could be a title"},
       {"connect4", "cafe\n4453", {"4 4 5 3"}, "as a title, but could be a game"},
       {"connect4", "365 days of play\n4453", {"4 4 5 3"}, "\"365\" in it could be a move"},
       {"connect4",
        "Ann,1523,Bob,4453526",
        {"4 4 5 3 5 2 6"},
        "\"1523\" was read as part of a label"},
       {"checkers", "11-15 23-19\n9-13 22-18", {"11-15 23-19", "9-13 22-18"}, "more of the game"},
       {"checkers", "11-15 23-19 2:1", {"11-15 23-19"}, "read as the result instead"},
       {"checkers", "12-3-24\n11-15", {"11-15"}, "read as a date instead"},
       {"othello", "The f5 opening\nd3c3", {"d3 c3"}, "\"f5\" in it could be a move"},
       {"othello", "[Event \"a\"]\nThe f5 opening\nd3 *", {"d3"}, "\"f5\" in it could be a move"},
       {"connect4", "Move,Yellow,Red\n1,4,4\n3,5,3", {"4 4 5 3"}, "a row number out of order"},
       {"othello", "f5 d6 cS", {"f5 d6"}, "could be a mistyped move"},
       {"othello", "Black e6\nBlack d6", {"e6 d6"}, "played for the other side"}}));
  INFO(text);
  auto game = bundled(id);
  CHECK(lines_of(game, text) == games);
  check_mentions(join(warnings_of(game, text)), named);
}

TEST_CASE("a letter among digits that could be a column or a footnote is an error") {
  auto game = bundled("connect4");
  check_mentions(lines_of(game, "4 4 A 5").at(0), "\"A\" could be a move or a footnote");
}

TEST_CASE("a game has a bounded number of warnings") {
  auto game = bundled("othello");
  CHECK(warnings_of(game, repeated("The f5 opening\n", 100) + "f5").size() ==
        record_limits::warnings);
}
