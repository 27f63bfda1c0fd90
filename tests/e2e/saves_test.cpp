// What survives a kill, a failed write or a missing game, and what counts in the record.
#include <csignal>
#include <fstream>

#include <nlohmann/json.hpp>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"

using namespace e2e;
namespace fs = std::filesystem;

namespace {

std::string contents(const fs::path& file) {
  std::ifstream in(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(in), {}};
}

/// Guest's wins, losses and ties, as `parlor profile show` gives them: "1 0 0".
std::string record(const Home& home, const std::string& game, const std::string& mode) {
  const auto json = nlohmann::json::parse(home.run({"profile", "show", "Guest", "--json"}).out);
  if (!json.at("records").contains(game)) return "0 0 0";
  const nlohmann::json& score = json.at("records").at(game).at(mode);
  return score.at("wins").dump() + " " + score.at("losses").dump() + " " + score.at("ties").dump();
}

}  // namespace

TEST_CASE("a game opens as it was after the launcher is killed") {
  const Home home;
  const auto shot = [&](const char* name) { return "screenshot " + (home.path() / name).string(); };
  Launcher first(home, {"play", "connect4", "--mode", "computer", "--level", "medium"});
  // The harmless click leaves the pointer in the same place for both pictures.
  const Dump before =
      first.send("wait").click("4").click("Computer").send(shot("before.png")).dump();
  REQUIRE(before.moves.size() == 3);
  first.finish(GENERATE(SIGKILL, SIGTERM));

  Launcher second(home, {"play", "connect4"});
  const Dump after = second.click("Computer").send(shot("after.png")).dump();
  CHECK(after.moves == before.moves);
  CHECK(after.level == "medium");
  CHECK((contents(home.path() / "before.png") == contents(home.path() / "after.png")));
  CHECK(second.click("Undo").dump().moves.size() == 1);
}

TEST_CASE("play goes on with a warning while writes fail and the next good write catches up") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  parlor.play("1 2").dump();
  // A file in the folder's place stops every write, even for root.
  const fs::path aside = home.path() / "aside";
  fs::rename(home.saves(), aside);
  std::ofstream(home.saves()) << "in the way";
  const Dump warned = parlor.play("3 4").dump();
  CHECK(warned.moves.size() == 4);
  CHECK(warned.has("Dismiss"));

  fs::remove(home.saves());
  fs::rename(aside, home.saves());
  CHECK_FALSE(parlor.click("5").dump().has("Dismiss"));
  parlor.finish(SIGKILL);
  CHECK(Launcher(home, {"play", "connect4"}).dump().moves == Words{"1", "2", "3", "4", "5"});
}

TEST_CASE("a result counts once whatever is undone or restarted") {
  const Home home;
  Launcher(home, {"play", "checkers", "--position", "W:WK27:B28"}).play("27 32 Undo 27 32");
  CHECK(Launcher(home, {"play", "checkers"}).play("Undo Redo").dump().result == "second");
  CHECK(record(home, "checkers", "two-players") == "0 1 0");
}

TEST_CASE("an abandoned game does not count") {
  const Home home;
  Launcher(home, {"play", "connect4"})
      .play("1 2 1")
      .click("New game")
      .click("New game")
      .play("1 2 1 2 1 2 1");
  CHECK(record(home, "connect4", "two-players") == "1 0 0");
}

TEST_CASE("a win is credited to the lowest level that was used") {
  const Home home;
  // Yellow has two ways to make four, so Red's move cannot save it.
  Launcher parlor(
      home, {"play", "connect4", "--mode", "computer", "--level", "medium", "--position", "44335"});
  const Dump blocked = parlor.send("wait").click("Expert").dump();
  CHECK(parlor.click(blocked.moves.at(0) == "2" ? "6" : "2").dump().result == "first");
  const Words texts = parlor.click("Exit").click("Connect4 record").dump().texts;
  // Each row of the table is written from the right: ties, losses, wins, name.
  CHECK(*(std::ranges::find(texts, "★★") - 1) == "1");
  CHECK(*(std::ranges::find(texts, "Expert") - 1) == "0");
}

TEST_CASE("a level that never moved gets no credit") {
  const Home home;
  Launcher(home, {"play", "connect4", "--mode", "computer", "--first", "me", "--level", "beginner",
                  "--position", "121212"})
      .dump();
  Launcher(home, {"play", "connect4", "--level", "hard"}).click("1");
  const std::string shown = home.run({"profile", "show", "Guest", "--json"}).out;
  CHECK(shown.find("\"hard\": {") != std::string::npos);
  CHECK(shown.find("\"beginner\": {") == std::string::npos);
}

TEST_CASE("changing the setup does not play a finished game again") {
  const Home home;
  Launcher(home, {"play", "connect4", "--mode", "computer", "--position", "121212"})
      .send("wait")
      .click("Alternate")
      .click("Computer first");
  CHECK(record(home, "connect4", "computer") == "0 1 0");
}

TEST_CASE("exporting a profile or importing another game's file spoils nothing") {
  const Home home;
  const fs::path file = home.path() / "problem.pdn";
  const std::string problem = "[FEN \"B:W21,K5:BK17,K14.\"]\n1-0\n";
  std::ofstream(file) << problem;
  CHECK(home.run({"profile", "export", "Guest", file}).status == 1);
  CHECK(contents(file) == problem);
  CHECK(home.run({"import", "checkers", file}).status == 0);
  CHECK(home.run({"import", "connect4", file}).status == 1);
}

TEST_CASE("a save keeps its house rule when the default changes and names it") {
  const Home home;
  Launcher(home, {"play", "checkers", "--option", "rules=single-jump", "--position",
                  "B:W6,15,32:B1,4,12"})
      .play("1 10");
  const Dump dump =
      Launcher(home, {"play", "checkers", "--option", "rules=english"}).play("15 6").dump();
  CHECK(dump.moves == Words{"1x10", "15x6"});
  CHECK(dump.shows("This game: Single"));
}
