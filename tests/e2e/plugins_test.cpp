// Games that are dropped in, replaced, removed or broken, as the player sees it.
#include <algorithm>
#include <csignal>
#include <fstream>

#include "e2e/launcher.hpp"
#include "launcher/plugin/workbench.hpp"

using namespace e2e;
namespace fs = std::filesystem;
using parlor::test::bytes_of;
using parlor::test::rogue_bytes;

namespace {

const fs::path template_game = parlor::test::built_game("tests/template/tic-tac-toe");

void put_game(const Home& home, const std::string& name, const std::string& bytes) {
  std::ofstream(home.plugins() / name, std::ios::binary) << bytes;
}

}  // namespace

TEST_CASE("a game appears when it is copied in and keeps its saves when it is removed") {
  const Home home;
  Launcher parlor(home, {"play", "connect4"});
  CHECK_FALSE(parlor.click("Exit").dump().has("Tic-tac-toe"));
  const auto appears = [&] {
    put_game(home, "any name.so", bytes_of(template_game));
    parlor.until([](const Dump& dump) { return dump.has("Tic-tac-toe"); });
  };
  appears();
  parlor.click("Tic-tac-toe").play("a1 a2 b1 b2 c1").click("New game").play("b2 Exit").dump();

  fs::remove(home.plugins() / "any name.so");
  parlor.until([](const Dump& dump) { return !dump.has("Tic-tac-toe"); });
  appears();
  CHECK(parlor.click("Tic-tac-toe").dump().moves == Words{"b2"});
  const Words texts = parlor.click("Exit").click("Tic-tac-toe record").dump().texts;
  CHECK(*(std::find(texts.rbegin(), texts.rend(), "Two players") + 1) == "1");
}

TEST_CASE("a replaced game is reloaded and a save that no longer replays is kept") {
  const Home home;
  const std::string working = bytes_of(template_game);
  put_game(home, "tic-tac-toe.so", working);
  Launcher parlor(home, {"play", "tic-tac-toe"});
  parlor.play("b2 a1").dump();

  put_game(home, "tic-tac-toe.so", working.substr(0, working.size() / 2));
  parlor.until([](const Dump& dump) { return dump.shows("no longer loads"); });
  put_game(home, "tic-tac-toe.so", rogue_bytes("tic-tac-toe"));
  parlor.until([](const Dump& dump) { return dump.shows("no longer replays"); });
  put_game(home, "tic-tac-toe.so", working);
  parlor.until([](const Dump& dump) { return dump.shows("has been reloaded"); });
  CHECK(parlor.click("c3").dump().moves == Words{"b2", "a1", "c3"});
}

TEST_CASE("a file that is no game is listed with the reason and the rest work") {
  const Home home;
  put_game(home, "notes.so", "These are my notes.");
  Launcher parlor(home, {"play", "connect4"});
  const Dump listed = parlor.play("4 Exit Plugins").dump();
  CHECK(listed.shows("notes.so"));
  CHECK(listed.shows("not a library"));
  CHECK(listed.shows("Othello"));
}

TEST_CASE("a game that fails is named and carries on from the saved position") {
  const std::string fault = GENERATE("crash", "throw", "exit", "hang");
  const Home home;
  put_game(home, "rogue.so", rogue_bytes("rogue play " + fault));
  Launcher parlor(home, {"play", "rogue"});
  const Dump failed = parlor.play("1 2 3").dump();
  CHECK(failed.shows("Nim stopped working"));
  CHECK(failed.moves == Words{"1", "2"});
  CHECK(parlor.click("Carry on").click("1").dump().moves == Words{"1", "2", "1"});
}

TEST_CASE("a bad draw list or an illegal move by the computer leaves the launcher working") {
  const Home home;
  put_game(home, "rogue.so", rogue_bytes(GENERATE("rogue draw nan", "rogue think illegal")));
  Launcher parlor(home, {"play", "rogue", "--mode", "computer", "--first", "computer"});
  const Dump failed = parlor.settle();
  CHECK(failed.shows("Nim stopped working"));
  CHECK(failed.moves.empty());
  CHECK(parlor.click("Exit").click("Connect4").click("4").dump().moves == Words{"4"});
}

TEST_CASE("SIGTERM ends Parlor with its game saved while a call to the host hangs", "[linux]") {
  const Home home;
  put_game(home, "rogue.so", rogue_bytes("rogue play hang"));
  Launcher parlor(home, {"play", "rogue"});
  parlor.play("1 2").dump();
  parlor.send("click 3\ndump");
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  const Finished ended = parlor.finish(SIGTERM);
  CHECK(ended.status == 0);
  CHECK(ended.out.empty());
  CHECK(Launcher(home, {"play", "rogue"}).dump().moves == Words{"1", "2"});
}

TEST_CASE("a game is not blamed for time in which it and Parlor were both stopped", "[linux]") {
  const Home home;
  put_game(home, "rogue.so", rogue_bytes("rogue play dawdle 600"));
  Launcher parlor(home, {"play", "rogue"});
  parlor.dump();
  std::vector<int> family = parlor::test::host_ids_of(parlor.process_id());
  REQUIRE_FALSE(family.empty());
  family.insert(family.begin(), parlor.process_id());
  parlor.send("click 3");
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  for (const int process : family) ::kill(process, SIGSTOP);
  // Longer than any call may take. The launcher is the first to go on.
  std::this_thread::sleep_for(std::chrono::seconds(4));
  for (const int process : family) {
    ::kill(process, SIGCONT);
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  const Dump after = parlor.dump();
  CHECK(after.moves == Words{"3"});
  CHECK(after.notice.empty());
}
