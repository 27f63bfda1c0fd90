// PDN, and through it the reader that all the text formats share.
#include "play/records/conversion.hpp"
#include "support.hpp"

using namespace parlor;
using namespace parlor::test;

namespace {

const std::string exchange = "11-15 22-18 15x22 25x18";

std::string widened(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

TEST_CASE("a PDN game that skips a capture is refused with its move and the capture") {
  auto game = bundled("checkers");
  CHECK(
      lines_of(game, "1. 11-15 22-18 2. 9-13") ==
      Lines{"game 1, move 2 (ply 3): \"9-13\" cannot be played. The capture 15x22 is compulsory."});
}

TEST_CASE("PDN gives the same moves however they are typed") {
  auto game = bundled("checkers");
  const std::string text = GENERATE(
      "1. 11-15 22-18 2. 15x22 25x18", "1.11-15 22-18 2.15x22 25x18 *", "11x15 22X18 15-22 25:18",
      "1. 11–15 22—18 2. 15×22 25×18 ½–½", "11-15, 22-18; 15x22 | 25x18.",
      "11-15\n22-18\n15x22\n25x18", "1) 11-15 22-18\r2) 15x22 25x18\r",
      "1. 11-15 1... 22-18 2. 15x22 2… 25x18", "1 11-15 22-18\n2 15x22 25x18",
      "1. 11-15 2. 22-18 3. 15x22 4. 25x18", "11 - 15\t22 - 18\u00a015 x 22 25x 18",
      "11-15! 22-18?! $2 15x22* 25x18 (!?) +-",
      "My best game, 1994\n=====\n\n1. 11-15 22-18\n\n2. 15x22 25x18 1-0\nSent from my phone",
      "\x1b[1;31m11-15 22-18\x1b[0m 15x22 25x18", "Moves: 11-15 22-18 15x22 25x18",
      "11-15 22-18 15x22 25x18Redresignedhere. 0-1",
      "% a note\n11-15 22-18 ; better is 23-19\n15x22 25x18\x1a", "11-15 - 22-18 - 15x22 - 25x18",
      "[event 'x'] [RESULT “1–0”]\n\n1. 11-15 22-18 2.\n15x22 25x18");
  INFO(text);
  CHECK(lines_of(game, text) == Lines{exchange});
}

TEST_CASE("a record file reads the same in every encoding") {
  auto game = bundled("checkers");
  const std::string utf8 = "[Black \"Zoë €\"]\r\n1. 11–15";
  const std::u16string utf16 = u"[Black \"Zoë €\"]\r\n1. 11–15";
  const Record expected{.players = {"Zoë €"}, .moves = {"11-15"}};
  for (const std::string& bytes :
       {utf8, utf8 + '\0' + "\n", "\xef\xbb\xbf" + utf8, widened(utf16, false),
        widened(utf16, true), widened(u"\ufeff" + utf16, false), widened(u"\ufeff" + utf16, true),
        std::string("[Black \"Zo\xeb \x80\"]\r1. 11\x96") + "15"}) {
    CHECK(imported(game, bytes) == std::vector{expected});
  }
  CHECK(imported(game, widened(u"[Black \"😀\"] *", false))[0].players[0] == "😀");
}

TEST_CASE("PDN keeps its tags and position and notes") {
  auto game = bundled("checkers");
  const Record expected{.players = {"Ann \"Ace\" Lee", "Bo"},
                        .verdict = Verdict::second,
                        .tags = {{"Event", "Club"}},
                        .position = "W:W27,32:B20",
                        .moves = {"27-23", "20-24"},
                        .notes = {{1, Note::Kind::comment, "not 27-24 (a gift)"},
                                  {2, Note::Kind::variation, "20-24 {)} (32-28)"}}};
  CHECK(imported(game,
                 "[Event \"Club\"]\n[Black \"Ann \"Ace\" Lee\"]\n[White \"Bo\"]\n[Setup \"1\"]\n"
                 "[FEN \"W:W32,27:B20.\"]\n1. 27-23 {not 27-24 (a gift)} 20-24 "
                 "(20-24 {)} (32-28)) 0-1") == std::vector{expected});
}

TEST_CASE("a faulty game costs none of its neighbours") {
  auto game = bundled("checkers");
  const auto [faulty, reason] = GENERATE(table<std::string, std::string>(
      {{"11-15 22-33", "move 1 (ply 2): \"22-33\" cannot be played. There is no square 33"},
       {"11-15 22 18", "\"22\" is not a move"},
       {"[FEN \"B:W6,7,14,15:B2\"] 2x18", "2x9x18 or 2x11x18"},
       {"[FEN \"B:W40:B2\"] 2-6", "start position: There is no square 40"},
       {"[GameType \"20\"] 32-28", "not English draughts"},
       {"[Option \"rules=giveaway\"] 11-15", "giveaway"},
       {"11-15 {no end", "comment is not closed"},
       {"11-15 (no end", "variation is not closed"},
       {"11-15 " + repeated("(", 65) + repeated(")", 65), "limit of 64"}}));
  const Lines lines = lines_of(game, "[Event \"a\"] 9-13 1-0[Event \"b\"]\n" + faulty +
                                         "\n[Event \"c\"]\n9-14 {fine} (9-13) *");
  REQUIRE(lines.size() == 3);
  CHECK(lines[0] == "9-13");
  CHECK(lines[1].starts_with("game 2"));
  check_mentions(lines[1], reason);
  CHECK(lines[2] == "9-14");
}

TEST_CASE("records without moves are kept apart") {
  auto game = bundled("checkers");
  const auto games =
      imported(game, "[FEN \"W:W31:B5\"]\n0-1\n[FEN \"W:W30:B5\"]\n\n[FEN \"W:W29:B5\"]\n");
  REQUIRE(games.size() == 3);
  CHECK(games[0].verdict == Verdict::second);
  CHECK(games[2].position == "W:W29:B5");
}

TEST_CASE("variations may be nested up to the limit") {
  auto game = bundled("checkers");
  CHECK(lines_of(game, "11-15 " + repeated("(", 64) + repeated(")", 64)) == Lines{"11-15"});
}

TEST_CASE("a record played on past a draw imports whole") {
  auto game = bundled("checkers");
  const auto games = imported(game, "B:WK28,K32:BK1,K5\n" + repeated("1-6 32-27 6-1 27-32\n", 30));
  REQUIRE(games.size() == 1);
  CHECK(games[0].moves.size() == 120);
  CHECK(games[0].verdict == Verdict::draw);
}

TEST_CASE("data that holds no game is refused with the cause") {
  auto game = bundled("checkers");
  CHECK(lines_of(game, "") == Lines{"It holds no game of Checkers."});
  CHECK(lines_of(game, std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)) ==
        Lines{"It is neither text nor a record file of Checkers."});
  CHECK(lines_of(game, std::string((64 << 20) + 1, ' ')) ==
        Lines{"It is larger than the limit of 64 MB."});
  check_mentions(lines_of(game, "B:W6,6:B2")[0], "6 is given twice");
}

TEST_CASE("exported Checkers games import unchanged") {
  auto game = bundled("checkers");
  for (const Options& options : {Options{}, Options{{"rules", "single-jump"}}}) {
    const auto games = awkward_games(game, "W:W21,22,K30:B1,K2,3", options);
    check_round_trip(game, games, "pdn");
    check_round_trip(game, games, play::plain_format);
  }
}

TEST_CASE("PDN is written as other programs expect it") {
  auto game = bundled("checkers");
  const Record record{
      .players = {"A \"B\"", "C"}, .verdict = Verdict::first, .moves = words(exchange)};
  CHECK(*play::export_records(game, {&record, 1}, "pdn") ==
        "[GameType \"21\"]\n[Black \"A \\\"B\\\"\"]\n[White \"C\"]\n[Result \"1-0\"]\n"
        "1. 11-15 22-18 2. 15x22 25x18 1-0\n\n");
}

TEST_CASE("PDN numbers a game in which White moves first from 1...") {
  auto game = bundled("checkers");
  const std::vector<Record> games{
      {.position = "W:W21,22:B11,12", .moves = {"22-18", "11-15", "18x11"}}};
  check_mentions(*play::export_records(game, games, "pdn"), "\n1... 22-18 2. 11-15 18x11 *\n");
  check_round_trip(game, games, "pdn");
}

TEST_CASE("a per cent sign begins a comment and a mark in brackets is no variation") {
  auto game = bundled("checkers");
  CHECK(imported(game, "1. 11-15(?) 23-19 % a note (or 22-18\n2. 8-11 (!!)") ==
        std::vector{Record{.moves = {"11-15", "23-19", "8-11"},
                           .notes = {{2, Note::Kind::comment, "a note (or 22-18"}}}});
}

TEST_CASE("the later moves choose the route of a capture that is given by its ends") {
  auto game = bundled("checkers");
  // 2x9x18 takes 6 and 14; 2x11x18 takes 7 and 15.
  const std::string start = "[FEN \"B:W6,7,14,15,30:B2\"] 2x18 ";
  CHECK(lines_of(game, start + "7-3") == Lines{"2x9x18 7-3"});
  CHECK(lines_of(game, start + "30-25 18-23\n{wrapped}\n6-1") == Lines{"2x11x18 30-25 18-23 6-1"});
  const std::string open = lines_of(game, start + "30-25 18-23").at(0);
  check_mentions(open, "move 1 (ply 1): \"2x18\" cannot be played.");
  check_mentions(open, "2x9x18 or 2x11x18");
  check_mentions(lines_of(game, start + "7-3 18-23 6-1").at(0), "move 2 (ply 4): \"6-1\"");
}

TEST_CASE("algebraic squares are read in moves and positions") {
  auto game = bundled("checkers");
  CHECK(lines_of(game, "F6-E5 c3-d4 e5:c3 b2xd4") == Lines{exchange});
  CHECK(imported(game, "W:Wa1,Kg1:Bb8").at(0).position == "W:W29,K32:B1");
  check_mentions(lines_of(game, "a2-b3").at(0), "Only the dark squares");
}

TEST_CASE("a record comes back unchanged from being a saved game") {
  const auto game = bundled("checkers");
  const Record record{.players = {"Ann", "Bo"},
                      .verdict = Verdict::draw,
                      .tags = {{"Event", "Club"}},
                      .position = "W:W27:B20",
                      .moves = {"27-23"},
                      .notes = {{1, Note::Kind::variation, "27-24"}}};
  profiles::SavedGame saved = play::from_record(record, game.info());
  CHECK(saved.options == Options{{"capture", "forced"}, {"rules", "english"}});
  saved.origin = profiles::Origin::imported;
  CHECK(play::to_record(saved, game.info()) == record);
}
