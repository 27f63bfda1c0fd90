// Hints, review and practice.
#include <algorithm>

#include <nlohmann/json.hpp>
#include <parlor/text.hpp>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"
#include "support/system.hpp"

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

TEST_CASE("a hint gives its reason") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--position", "12121"});
  CHECK(parlor.click("Hint").dump().shows("It blocks Yellow's four in a row."));
}

TEST_CASE("a mistake has its reason and Show me plays the punishment and the better line") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  const Dump review = parlor.play("1 2 1 2 1 3 1 Review").dump();
  CHECK(review.shows("It misses the block in column 1"));
  CHECK(review.shows("Accuracy"));
  std::vector<std::string> positions{parlor.send("click Show me").dump().position};
  while (positions.size() < 4) positions.push_back(parlor.key("Right").dump().position);
  CHECK(positions == Words{"121213", "1212131", "12121", "121211"});
  CHECK(parlor.click("Done").dump().position == "12121");
}

TEST_CASE("Show me goes on by itself to the end of the better line") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--position", "1212131"});
  const Dump shown = parlor.click("Review").click("Show me").dump();
  CHECK(shown.position.starts_with("121211"));
  CHECK(shown.has("Done"));
}

TEST_CASE("hint and review agree on the one drawing move") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  CHECK(parlor.play("6 4 4 4 4").click("Hint").dump().pointed == "6");
  const Dump review = parlor.play("2")
                          .click("Resign")
                          .click("Resign")
                          .click("Review")
                          .click("Ply 1")
                          .click("Ply 6")
                          .dump();
  CHECK(review.position == "64444");
  CHECK(review.pointed == "6");
}

TEST_CASE("parlor review prints each record's accuracy and mistakes") {
  const Home home;
  const Finished json = home.run({"review", "connect4", "-", "--json"}, "1212131\n\n4499\n");
  CHECK(json.status == 1);
  const auto lines = parlor::words(json.out, "\n");
  REQUIRE(lines.size() == 2);
  const auto first = nlohmann::json::parse(lines[0]);
  CHECK(first.at("accuracy").at(1) < 100);
  CHECK(first.at("mistakes").back() ==
        nlohmann::json{{"ply", 6},
                       {"played", "3"},
                       {"better", "1"},
                       {"mark", "??"},
                       {"line", {"1"}},
                       {"why", "It misses the block in column 1, so Yellow makes four in a row."}});
  CHECK(nlohmann::json::parse(lines[1]).contains("error"));
  const Finished text = home.run({"review", "connect4", "-"}, "1212131");
  CHECK(text.status == 0);
  CHECK(text.out.find("Move 3: Red played 3?? Better was 1.") != std::string::npos);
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
  std::filesystem::copy(parlor::test::built_game("tests/template/tic-tac-toe"), home.plugins());
  Launcher parlor(home, {"play", "tic-tac-toe"});
  parlor.click("Exit").click("Practice").click("What to practise");
  CHECK(parlor.click("Your mistakes").dump().shows("Nothing to practise"));
  // Cross fails to block at a2, in a game that was drawn until then.
  parlor.click("Back").click("Tic-tac-toe").play("b2 a1 c3 a3 c1 a2 Review");
  CHECK(parlor.dump().mistakes == std::vector{5});

  CHECK(parlor.click("Exit").click("Exit").click("Practice").dump().moves.size() == 4);
  CHECK(parlor.click("c1").dump().shows("not it"));
  CHECK(parlor.click("b1").dump().shows("0 of 1 solved"));
  CHECK(parlor.click("a2").dump().shows("1 of 1 solved"));
}
