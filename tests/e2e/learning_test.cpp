// Hints, review and practice.
#include <algorithm>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"

using namespace e2e;

TEST_CASE("a hint marks a move and says when it is proven") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--position", "121212"});
  const Dump hinted = parlor.click("Hint").dump();
  CHECK(hinted.pointed == "1");
  CHECK(hinted.shows("wins in 1"));
  CHECK(hinted.moves.empty());
  CHECK(parlor.click("7").dump().pointed.empty());
}

TEST_CASE("a game's shown names are in the move list and in hints") {
  const Home home;
  Launcher parlor(home, {"play", "chopsticks", "--mode", "two-players", "--position", "4,3/1,0"});
  // Only 4 on 1 wins. 3 on 1 makes 4, and the game goes on.
  const Dump hinted = parlor.click("Hint").dump();
  CHECK(hinted.pointed == "LL");
  CHECK(hinted.shows("Hint: left across wins in 1"));
  const Dump played = parlor.send("drag my-right their-left").settle();
  CHECK(played.moves == Words{"RL"});
  CHECK(played.shows("right forward"));
}

TEST_CASE("review and practice speak of moves by their shown names") {
  const Home home;
  Launcher parlor(home, {"play", "chopsticks", "--mode", "two-players", "--position", "1,0/1,3"});
  // Tapping the 3 makes a 4, which puts the last hand out. Tapping the 1 does not lose at once.
  const Dump review = parlor.key("R").key("U").click("Review").dump();
  CHECK(review.shows("played left forward"));
  CHECK(review.shows("Better was left across."));
  parlor.click("Exit").click("Exit");
  CHECK(parlor.click("Practice").dump().shows("You played left forward here"));
  CHECK(parlor.click("Show the move").dump().shows("was left across."));
}

TEST_CASE("one click reviews a game and offers the missed block") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  const Dump review = parlor.play("1 2 1 2 1 3 1 Review").dump();
  CHECK(review.screen == "review");
  CHECK(std::ranges::count(review.mistakes, 6) == 1);
  CHECK(std::ranges::count(review.mistakes, 7) == 0);
  CHECK(review.position == "12121");
  CHECK(review.pointed == "1");
  CHECK(parlor.key("Home").key("Right").key("Right").dump().position == "12");

  const Dump trial = parlor.click("Ply 6").click("Try again from here").click("1").dump();
  CHECK(trial.moves.size() == 7);
  CHECK(trial.moves[5] == "1");
  CHECK(parlor.click("Exit").click("Exit").dump().moves == review.moves);
}

TEST_CASE("a finished game given as a position of moves is reviewed by those moves") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--position", "1212131"});
  CHECK(parlor.click("Review").dump().position == "12121");
}

TEST_CASE("a hint that is interrupted leaves no message") {
  const Home home;
  Launcher parlor(home, {"play", "checkers"});
  CHECK(parlor.send("click Hint").dump().shows("Looking for"));
  CHECK(parlor.key("F1").key("Escape").dump().notice.empty());
}

TEST_CASE("a review can be cancelled and taken up again") {
  const Home home;
  Launcher parlor(home, {"play", "othello"});
  parlor.play("d3 c3 b3 d2 e1 d6 d7 e3 f4").send("click Review\nclick Cancel");
  CHECK(parlor.settle().has("Go on"));
  CHECK(parlor.send("click Go on").dump().has("Cancel"));
}

TEST_CASE("a dropped-in game is reviewed and its mistakes are practised") {
  const Home home;
  std::filesystem::copy(PARLOR_BUILD_DIR "/tests/template/tic-tac-toe.so", home.plugins());
  Launcher parlor(home, {"play", "tic-tac-toe"});
  CHECK(parlor.click("Exit").click("Practice").dump().shows("Nothing to practise"));
  // Cross fails to block at a2, in a game that was drawn until then.
  parlor.click("Back").click("Tic-tac-toe").play("b2 a1 c3 a3 c1 a2 Review");
  CHECK(parlor.dump().mistakes == std::vector{5});

  CHECK(parlor.click("Exit").click("Exit").click("Practice").dump().moves.size() == 4);
  CHECK(parlor.click("c1").dump().shows("not it"));
  CHECK(parlor.click("b1").dump().shows("0 of 1 solved"));
  CHECK(parlor.click("a2").dump().shows("1 of 1 solved"));
}
