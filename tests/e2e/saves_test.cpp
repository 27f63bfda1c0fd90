// What survives a kill, a failed write or a missing game, and what counts in the record.
#include <csignal>
#include <fstream>
#include <optional>

#include <nlohmann/json.hpp>

#include "e2e/launcher.hpp"
#include "support/mentions.hpp"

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

/// While it lives, a file lies in the saves folder's place. That stops every write, even for root.
class DriveOut {
 public:
  explicit DriveOut(const Home& home) : saves_(home.saves()), aside_(home.path() / "aside") {
    fs::rename(saves_, aside_);
    std::ofstream(saves_) << "in the way";
  }
  DriveOut(const DriveOut&) = delete;
  DriveOut& operator=(const DriveOut&) = delete;
  ~DriveOut() {
    std::error_code ignored;
    fs::remove(saves_, ignored);
    fs::rename(aside_, saves_, ignored);
  }

 private:
  fs::path saves_;
  fs::path aside_;
};

Words resumed_moves(const Home& home) { return Launcher(home, {"play", "connect4"}).dump().moves; }

/// Runs parlor under one of the shell's limits, such as "-f 1".
Finished run_under_ulimit(Home& home, const std::string& limit, const Words& arguments,
                          const std::string& input = "") {
  const Words usual = home.environment;
  // What follows the settings is run by `env`, and is given the program as its arguments.
  home.environment.insert(home.environment.end(),
                          {"sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh"});
  Finished finished = home.run(arguments, input);
  home.environment = usual;
  return finished;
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
  {
    const DriveOut out(home);
    const Dump warned = parlor.play("3 4").dump();
    CHECK(warned.moves.size() == 4);
    CHECK(warned.has("Dismiss"));
  }
  CHECK_FALSE(parlor.click("5").dump().has("Dismiss"));
  parlor.finish(SIGKILL);
  CHECK(Launcher(home, {"play", "connect4"}).dump().moves == Words{"1", "2", "3", "4", "5"});
}

TEST_CASE("logging out or quitting with unsaved play asks first and offers to save elsewhere") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  parlor.play("1 2").dump();
  std::optional<DriveOut> out(home);
  parlor.play("3 4").click("Exit");
  const Dump asked = parlor.click("Log out").dump();
  CHECK(asked.profile == "Guest");
  CHECK(asked.shows("could not be saved: Not a directory"));
  CHECK(parlor.click("Try again").dump().shows("still could not be saved"));
  CHECK(parlor.key("Ctrl+Q").key("Ctrl+Q").dump().has("Quit anyway"));
  CHECK(parlor.click("Cancel").dump().has("Log out"));

  SECTION("the drive returns") {
    parlor.click("Log out").dump();
    out.reset();
    CHECK(parlor.click("Try again").dump().profile.empty());
    CHECK(parlor.finish().errors.empty());
  }
  SECTION("it is saved elsewhere and joined later") {
    const fs::path copy = home.path() / "copy.parlor-profile";
    parlor.click("Log out").click("Save elsewhere").key("Ctrl+A").type(home.saves() / "copy");
    CHECK(parlor.key("Return").dump().shows("Not a directory"));
    CHECK(parlor.type(copy).key("Return").dump().profile.empty());
    parlor.finish();
    out.reset();
    fs::remove_all(home.path() / ".local/share/parlor/rescued");
    REQUIRE(resumed_moves(home).size() == 2);
    if (GENERATE(true, false)) {
      CHECK(home.run({"profile", "join", "Guest", copy}).status == 0);
    } else {
      Launcher again(home);
      again.click("Play as guest").click("Profile").click("Join a copy").type(copy).key("Return");
    }
  }
  SECTION("it quits anyway") {
    parlor.key("Ctrl+Q").send("click Quit anyway");
    CHECK(parlor.finish().status == 0);
    out.reset();
  }
  CHECK(resumed_moves(home) == Words{"1", "2", "3", "4"});
}

TEST_CASE("a signal or the end of a script never asks but leaves a rescue copy that comes back") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  parlor.play("1 2 1 2").dump();
  {
    const DriveOut out(home);
    parlor.play("1 2 1").dump();
    if (GENERATE(true, false)) REQUIRE(parlor.key("Ctrl+Q").dump().has("Quit anyway"));
    const Finished finished =
        parlor.finish(parlor::test::wine_build != nullptr ? 0 : GENERATE(0, SIGTERM));
    CHECK(finished.status == 0);
    CHECK_THAT(finished.errors, parlor::test::mentions("could not be saved") &&
                                    parlor::test::mentions("rescue copy of the profile is in"));
  }
  CHECK(record(home, "connect4", "two-players") == "0 0 0");
  CHECK(Launcher(home, {"play", "connect4"}).settle().shows("is back"));
  CHECK(record(home, "connect4", "two-players") == "1 0 0");
  CHECK(fs::is_empty(home.path() / ".local/share/parlor/rescued"));
}

TEST_CASE("a saves folder that is removed during play is written again with a word") {
  const Home home;
  home.run({"profile", "create", "Kim"});
  Launcher parlor(home, {"play", "connect4", "--profile", "Kim"});
  parlor.play("1 2 1 2 1 2 1").click("New game").dump();
  fs::remove_all(home.saves());
  CHECK(parlor.click("4").dump().shows("written this profile again"));
  parlor.finish(SIGKILL);
  CHECK_THAT(home.run({"profile", "show", "Kim"}).out, parlor::test::mentions("Games finished: 1"));
}

TEST_CASE("a low limit on file sizes is named and kills nothing", "[linux]") {
  Home home;
  std::string games;
  for (int game = 0; game < 200; ++game) games += "4453\n";
  REQUIRE(home.run({"import", "connect4", "-", "--profile", "Guest"}, games).status == 0);
  const Finished exported =
      run_under_ulimit(home, "-f 8", {"profile", "export", "Guest", home.path() / "copy"});
  CHECK(exported.status == 1);
  CHECK_THAT(exported.errors,
             parlor::test::mentions("ulimit -f") && parlor::test::mentions("File too large"));
  CHECK_FALSE(fs::exists(home.path() / "copy"));

  const Finished played =
      run_under_ulimit(home, "-f 8", {"play", "connect4", "--script", "-"}, "wait\n");
  CHECK(played.status < 128);
  CHECK_THAT(played.errors, parlor::test::mentions("ulimit -f"));
}

// A sanitizer cannot start within such a limit.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_CASE("memory that runs out is named") {
  Home home;
  const fs::path file = home.path() / "huge.parlor-profile";
  std::ofstream(file) << "PARLORSV";
  fs::resize_file(file, std::uintmax_t{255} << 20U);
  const Finished finished = run_under_ulimit(home, "-v 200000", {"profile", "import", file});
  CHECK(finished.status == 1);
  CHECK_THAT(finished.errors, Catch::Matchers::StartsWith("parlor: Out of memory."));
}
#endif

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
  CHECK(*(std::ranges::find(texts, "Medium ★★") - 1) == "1");
  CHECK(std::ranges::count(texts, "Expert") == 0);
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
