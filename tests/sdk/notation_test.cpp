#include "sdk/test_games.hpp"
#include "support/catch.hpp"
#include "templates/basic/game.hpp"

using namespace parlor;

TEST_CASE("the template has as many games as tic-tac-toe") {
  CHECK(perft(Game{}, 5) == 15120);
  CHECK(perft(Game{}, 9) == 127872);
}

TEST_CASE("moves are read in any case with or without spaces") {
  CHECK(replay(Game{}, "A1b2, C3")->marks == replay(Game{}, "a1 b2 c3")->marks);
  CHECK(replay(Matches{}, "1232")->left == 13);
}

TEST_CASE("a bad move in a list is refused with its number") {
  CHECK(replay(Game{}, "a1b2a1c3").reason() == "Move 3: \"a1\" is not a legal move here.");
  CHECK(replay(Matches{3}, "3 1").reason() == "Move 2: The game is over.");
}

TEST_CASE("a position without a parser is the moves so far") {
  auto start = detail::State<Matches>::start({}, "1 2");
  auto next = start->play("3");
  CHECK(std::string(next->status()->position) == "123");
  CHECK(std::string(next->status()->legal) == "1 2 3");
}

TEST_CASE("quoted text is short and free of control characters") {
  CHECK(quote("a\x1b[2J\n") == "\"a?[2J?\"");
  CHECK(quote(std::string(59, 'x') + "太郎") == '"' + std::string(59, 'x') + "…\"");
}

TEST_CASE("the template's squares are labelled with their marks") {
  Canvas canvas(View{});
  replay(Game{}, "a1 b1")->draw(canvas, {});
  const std::vector<Target>& squares = canvas.frame().targets;
  CHECK(squares[0].label == "a1, cross");
  CHECK(squares[1].label == "b1, nought");
  CHECK(squares[2].label == "c1, empty");
  CHECK(std::ranges::count(squares, true, &Target::vacant) == 7);
}
