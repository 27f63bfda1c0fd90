// Puzzles and lessons in the real program.
#include <fstream>

#include "e2e/launcher.hpp"
#include "support/mentions.hpp"
#include "support/system.hpp"

using namespace e2e;
using parlor::test::mentions;

TEST_CASE("on the first day any game's puzzles can be picked, tried and shown") {
  const Home home;
  Launcher parlor(home);
  parlor.click("Play as guest").click("Practice").click("What to practise");
  const Dump first = parlor.click("Connect4").dump();
  CHECK(first.game == "connect4");
  CHECK(first.shows("Difficulty 1 of 5"));
  CHECK((first.shows("Win in 1 move") || first.shows("Save the game")));

  const Dump second = parlor.click("Next position").dump();
  CHECK(second.position != first.position);
  const std::string move = parlor.click("Show the move").dump().pointed;
  CHECK(parlor.click(move).dump().shows("It will come back in a few days"));
}

TEST_CASE("a dropped-in game's puzzles are found on request and are there next time") {
  const Home home;
  std::filesystem::copy(parlor::test::built_game("tests/template/tic-tac-toe"), home.plugins());
  {
    Launcher parlor(home, {"play", "tic-tac-toe"});
    parlor.click("Exit").click("Practice").click("What to practise");
    CHECK(parlor.click("Tic-tac-toe").dump().shows("No puzzles yet"));
    CHECK(parlor.click("Find puzzles").dump().shows("20 puzzles"));
  }
  Launcher parlor(home, {"play", "tic-tac-toe"});
  parlor.click("Exit").click("Practice").click("What to practise");
  CHECK(parlor.click("Tic-tac-toe").dump().shows("20 puzzles"));
}

TEST_CASE("the puzzles command writes a file that its check passes, and names one that falls") {
  const Home home;
  const std::string file = home.path() / "puzzles.txt";
  const std::string made = home.run({"puzzles", "chopsticks", "--count", "3"}).out;
  std::ofstream(file) << made;
  CHECK(home.run({"puzzles", "chopsticks", "--check", file}).status == 0);

  std::ofstream(file) << made << "1\twin\t\tRL\t\t4,3/1,0\n";
  const Finished checked = home.run({"puzzles", "chopsticks", "--check", file});
  CHECK(checked.status == 1);
  CHECK(checked.out == made);
  CHECK_THAT(checked.errors, mentions("Puzzle 4: LL is better"));
  CHECK_THAT(home.run({"puzzles", "othello", "--check", file}).errors, mentions("another game"));
}

TEST_CASE("lessons are offered the first time only, and a move on the board ends the offer") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  CHECK(parlor.settle().has("Learn to play"));
  if (GENERATE(false, true)) CHECK_FALSE(parlor.click("4").dump().has("Learn to play"));
  CHECK_FALSE(parlor.click("Exit").click("Connect4").dump().has("Learn to play"));
}

TEST_CASE("a lesson marks its move after a wrong one, and leaves the game as it was") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  CHECK(parlor.click("Learn to play").dump().shows("Four in a line"));
  const Dump wrong = parlor.click("1").dump();
  CHECK(wrong.shows("Not that one"));
  CHECK(wrong.pointed == "2");
  CHECK(parlor.key("6").dump().shows("Four across"));
  CHECK(parlor.key("Return").dump().shows("Lines can climb"));
  CHECK(parlor.click("Rules").dump().shows("Drop a disc"));
  const Dump back = parlor.click("Back").dump();
  CHECK(back.screen == "game");
  CHECK(back.moves.empty());
}
