// Copy, Paste, and the moves that an engine is given.
#include "play/records/table_text.hpp"

#include "support.hpp"
#include "word_game.hpp"

using namespace parlor;
using namespace parlor::test;

TEST_CASE("a copied game keeps its rules when it is pasted") {
  auto game = bundled("checkers");
  const std::string position = "B:W14,22:B9";
  CHECK(play::copied_position(game.info(), {{"rules", "english"}}, position) == position);
  CHECK_FALSE(play::read_pasted(game, position)->options);

  const Options rules{{"rules", "single-jump"}};
  const auto pasted = play::read_pasted(game, play::copied_position(game.info(), rules, position));
  REQUIRE(pasted);
  REQUIRE(pasted->options);
  CHECK(pasted->options->at("rules") == "single-jump");
  CHECK(game.status({*pasted->options, pasted->position})->legal == Lines{"9x18"});
}

TEST_CASE("a paste gives the position after its moves and its warnings") {
  auto game = bundled("connect4");
  CHECK(play::read_pasted(game, "Game 1: d1 d2 e1")->position == "445");
  check_mentions(play::read_pasted(game, "4453 4")->warnings.at(0), "a solver's score");
  check_mentions(play::read_pasted(game, "4453\n\n1212").reason(), "more than one game");
}

TEST_CASE("an empty paste suggests dropping the file") {
  auto game = bundled("connect4");
  check_mentions(play::read_pasted(game, "").reason(), "drop its file");
}

TEST_CASE("typed moves are spelled as in a record") {
  const auto [id, before, text, moves] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"connect4", "", "4453", "4 4 5 3"},
           {"connect4", "4 4", "2. d3 e1", "4 5"},
           {"connect4", "", "5.2.2.6", "5 2 2 6"},
           {"connect4", "", "4453 2", "4 4 5 3 2"},
           {"checkers", "", "1. 11-15", "11-15"},
           {"checkers", "11-15", "1... c3-d4!? 2. 15 × 22b", "22-18 15x22"},
           {"othello", "d3 c3 b3 b2 f5 a3", "ａ１c1paf6", "a1 c1 pass f6"},
           {"chopsticks", "LL LL", "2. rrrr 3. LL, bump", "RR RR LL bump"},
           {"connect4-3d", "a1", "a1b2", "a1 b2"}}));
  INFO(text);
  auto game = bundled(id);
  const auto read = play::read_typed_moves(game, {.moves = words(before)}, text);
  INFO((read ? "" : read.reason()));
  REQUIRE(read);
  CHECK(*read == words(moves));
}

TEST_CASE("typed moves never skip a word") {
  const auto [id, text] =
      GENERATE(table<std::string, std::string>({{"othello", "f5 oops d6"},
                                                {"othello", "Black f5"},
                                                {"othello", "f5 {x} d6"},
                                                {"othello", "f5 A"},
                                                {"othello", "f5d6 2024"},
                                                {"othello", "1."},
                                                {"checkers", "11-15 1-0"},
                                                {"checkers", "11-15 *"},
                                                {"checkers", "11-15 12:35"},
                                                {"connect4", "4453 12:35"},
                                                {"connect4", "4453 player 1 wins"},
                                                {"chopsticks", "LL well played"}}));
  INFO(text);
  auto game = bundled(id);
  CHECK_FALSE(play::read_typed_moves(game, {}, text));
}

TEST_CASE("typed moves are read by the launcher if the game's own reader does not know how") {
  WordGame game({"a1", "b2"});
  game.parsed = {{{.tags = {{"TypedMoves", "1. a1b2"}}}}};
  CHECK(*play::read_typed_moves(game, {}, "1. a1b2") == Lines{"a1", "b2"});
}
