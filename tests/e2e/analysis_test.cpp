// The analysis board and setting up a position, as the player meets them.
#include "e2e/launcher.hpp"
#include "support/mentions.hpp"

using parlor::test::mentions;

TEST_CASE("a position is set up, analysed, and then played") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "chopsticks", "--mode", "two-players"});
  parlor.click("Set up a position").click("Out").click("blue-left").click("blue-right");
  const e2e::Dump impossible = parlor.click("Play").dump();
  CHECK(impossible.screen == "editor");
  CHECK_THAT(impossible.notice, mentions("Blue needs at least one hand"));

  parlor.key("Ctrl+Z").click("4 fingers").click("orange-left");
  const e2e::Dump analysed = parlor.click("Analyse").dump();
  CHECK(analysed.position == "4,1/0,1");
  CHECK(analysed.pointed == "LR");
  CHECK(analysed.shows("Wins in 1"));
  CHECK(parlor.key("Return").dump().result == "first");

  const e2e::Dump played = parlor.key("Escape").click("Play").dump();
  CHECK(played.screen == "game");
  CHECK(played.position == "4,1/0,1");
}

TEST_CASE("a variation that is made on an imported game is exported with it") {
  const e2e::Home home;
  home.run({"profile", "create", "Ana"});
  home.run({"import", "chopsticks", "-", "--profile", "Ana"}, "LL LL (no such move) RR");
  {
    e2e::Launcher parlor(home);
    parlor.click("Ana").click("History").click("Analysis board").key("Home").key("Right");
    const e2e::Dump branched = parlor.click("my-right").click("their-right").dump();
    CHECK(branched.moves == e2e::Words{"LL", "RR"});
    CHECK(branched.shows("(no such move)"));
  }
  CHECK_THAT(home.run({"export", "chopsticks", "--profile", "Ana"}).out,
             mentions("LL LL (no such move) (1... RR) RR"));
}

TEST_CASE("two boards of one position, one over the other, lose none of each other's moves") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "chopsticks", "--position", "1,2/1,1"});
  parlor.key("Ctrl+A").key("Ctrl+E").click("Analyse").key("R").key("Escape").key("Escape");
  const e2e::Dump below = parlor.key("T").dump();
  CHECK(below.has("Go to 1.left forward"));
  CHECK(below.has("Go to 1.left across"));
}

TEST_CASE("the analysis board is not offered during a rated game, and is once it is over") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "chopsticks", "--mode", "computer", "--first", "me"});
  const e2e::Dump rated = parlor.key("R").key("Ctrl+A").key("Ctrl+E").dump();
  CHECK(rated.screen == "game");
  CHECK_FALSE(rated.has("Analysis board"));
  CHECK_THAT(rated.notice, mentions("once it is over"));
  const e2e::Dump over = parlor.click("Resign").click("Resign").click("Analysis board").dump();
  CHECK(over.screen == "analysis");
  CHECK(over.moves == rated.moves);
  CHECK(parlor.click("Play from here").click("Back").dump().screen == "analysis");
}
