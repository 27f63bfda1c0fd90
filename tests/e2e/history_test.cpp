// History, and records in and out by screen and subcommand.
#include <fstream>
#include <sstream>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"

using namespace e2e;

namespace {

const std::string club_games =
    "[Black \"Ann\"]\n[White \"Bo\"]\n1. 11-15 22-18 2. 15x22 1-0\n\n"
    "[Black \"Cy\"]\n1. 11-15 22-18 2. 9-13 *\n\n"
    "[Black \"Zoë \\\"Z\\\"\"]\n[White \"太郎\"]\n1. 9-13 {quiet} (9-14) 0-1\n";

std::string file_holding(const Home& home, const std::string& name, const std::string& text) {
  std::ofstream(home.path() / name) << text;
  return home.path() / name;
}

std::string text_in_file(const std::filesystem::path& file) {
  return (std::ostringstream() << std::ifstream(file).rdbuf()).str();
}

Launcher& drop(Launcher& parlor, const std::string& file) {
  return parlor.send("drop " + file + "\nwait");
}

}  // namespace

TEST_CASE("import prints a line a game and export gives the good ones back") {
  const Home home;
  home.run({"profile", "create", "Ann"});
  const Finished import = home.run(
      {"import", "checkers", file_holding(home, "club.doc", club_games), "--profile", "Ann"});
  CHECK(
      import.out ==
      "11-15 22-18 15x22\n"
      "error: game 2, move 2 (ply 3): \"9-13\" cannot be played. The capture 15x22 is compulsory.\n"
      "9-13\n");
  CHECK(import.status == 1);

  const std::string exported = home.run({"export", "checkers", "--profile", "Ann"}).out;
  CHECK(exported.find("[Black \"Zoë \\\"Z\\\"\"]\n[White \"太郎\"]") != std::string::npos);
  const Finished again = home.run({"import", "checkers", "-", "--profile", "Guest"}, exported);
  CHECK(again.out == "11-15 22-18 15x22\n9-13\n");
  CHECK(again.status == 0);
  CHECK(home.run({"export", "checkers", "--profile", "Guest"}).out == exported);
  CHECK(home.run({"export", "checkers", "--profile", "Ann", "--format", "ggf"}).status == 2);
}

TEST_CASE("import names a file that it cannot read") {
  const Home home;
  const std::string huge = file_holding(home, "huge.pdn", "");
  std::filesystem::resize_file(huge, (64 << 20) + 1);
  for (const auto& [file, cause] : {std::pair<std::string, std::string>{huge, "limit of 64 MB"},
                                    {home.path() / "none.pdn", "No such file"},
                                    {home.path(), "a folder"}}) {
    const Finished import = home.run({"import", "checkers", file});
    CHECK(import.status == 1);
    CHECK(import.errors.find(file) != std::string::npos);
    CHECK(import.errors.find(cause) != std::string::npos);
  }
}

TEST_CASE("a dropped file is reported on and its games open in Review") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  parlor.click("Exit");
  const Dump report = drop(parlor, file_holding(home, "club.pdn", club_games)).dump();
  CHECK(report.shows("Imported 2 games"));
  CHECK(report.shows("club.pdn: Checkers game 2, move 2"));

  const Dump list = parlor.key("Return").dump();
  CHECK(list.screen == "history");
  CHECK(list.shows("Zoë \"Z\" – 太郎"));
  const Dump review = parlor.key("Down").key("Return").dump();
  CHECK(review.screen == "review");
  CHECK(review.moves == Words{"11-15", "22-18", "15x22"});
}

TEST_CASE("History filters by game and by result") {
  const Home home;
  home.run({"import", "othello", "-", "--profile", "Guest"}, "f5d6\nd3");
  Launcher parlor(home, {"play", "connect4"});
  parlor.play("1 2 1 2 1 2 1").click("Exit");
  CHECK(parlor.click("History").dump().shows("3 games"));
  CHECK(parlor.click("Lost").dump().shows("No such games"));
  CHECK(parlor.click("Won").dump().game == "connect4");
  const Dump othello = parlor.click("All").click("Filter by game").click("Othello").dump();
  CHECK(othello.shows("2 games"));
  CHECK(parlor.click("Game 2").dump().moves == Words{"f5", "d6"});
}

TEST_CASE("a copied game can be pasted and an export replaces no file") {
  const Home home;
  home.run({"import", "connect4", "-", "--profile", "Guest"}, "4453");
  Launcher parlor(home, {"play", "connect4"});
  const Dump pasted = parlor.click("Exit").click("History").key("Ctrl+C").key("Ctrl+V").dump();
  CHECK(pasted.shows("2 games"));
  CHECK(pasted.moves == Words{"4", "4", "5", "3"});

  const std::string earlier = file_holding(home, "connect4-games.txt", "mine");
  CHECK(parlor.key("Ctrl+S").type("/no/such/folder").key("Return").dump().shows("no such folder"));
  CHECK(parlor.key("Ctrl+A").type(home.path()).key("Return").dump().screen == "history");
  CHECK(text_in_file(earlier) == "mine");
  CHECK(home.run({"import", "connect4", home.path() / "connect4-games-2.txt"}).out ==
        "4 4 5 3\n4 4 5 3\n");
  CHECK(parlor.key("Ctrl+O").type(earlier).key("Return").dump().shows("Nothing was imported"));
}

TEST_CASE("a long history builds only the rows in view") {
  const Home home;
  std::string games = "7 7\n";
  for (int count = 1; count < 1200; ++count) games += "4453\n";
  Launcher parlor(home, {"play", "connect4"});
  parlor.click("Exit");
  CHECK(drop(parlor, file_holding(home, "many.txt", games)).dump().shows("1,200 games"));
  const Dump end = parlor.key("End").dump();
  CHECK(end.moves == Words{"7", "7"});
  CHECK(end.has("Game 1200"));
  CHECK(end.controls.size() < 40);
}

TEST_CASE("a pasted position starts a game after asking") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  parlor.play("4 4").key("Ctrl+C").play("1");
  CHECK(parlor.key("Ctrl+V").dump().shows("Start a new game?"));
  const Dump pasted = parlor.key("Return").dump();
  CHECK(pasted.position == "44");
  CHECK(pasted.moves.empty());
}
