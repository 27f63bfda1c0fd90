// A game as people play it: two profiles, endings, clocks, and the side panel.
#include <nlohmann/json.hpp>

#include "e2e/launcher.hpp"
#include "support/fake_engine.hpp"

using namespace e2e;
using parlor::test::bytes_of;
using parlor::test::mentions;

namespace {

nlohmann::json profile_of(const Home& home, const std::string& name) {
  return nlohmann::json::parse(home.run({"profile", "show", name, "--json"}).out);
}

void create_profiles(const Home& home, const Words& names) {
  for (const std::string& name : names) REQUIRE(home.run({"profile", "create", name}).status == 0);
}

}  // namespace

TEST_CASE("two profiles share a game and its result and a rematch swaps their sides") {
  const Home home;
  create_profiles(home, {"Ana", "Mia"});
  Launcher(home,
           {"play", "connect4", "--profile", "Ana", "--opponent", "Mia", "--first", "opponent"})
      .play("1 2 1 2");
  {
    Launcher parlor(home, {"play", "connect4", "--profile", "Mia", "--opponent", "Ana"});
    const Dump won = parlor.play("1 2 1").dump();
    CHECK(won.players == Words{"Mia", "Ana"});
    CHECK(won.reason == "four in a row");
    CHECK(won.shows("Mia wins!"));
    CHECK(won.shows("Mia: First win"));
    CHECK(won.shows("Mia 1 – 0 Ana"));
    CHECK(parlor.click("Rematch").dump().players == Words{"Ana", "Mia"});
  }
  const nlohmann::json one_loss = {{"wins", 0}, {"losses", 1}, {"ties", 0}};
  CHECK(profile_of(home, "Ana")["rivals"]["Mia"]["connect4"] == one_loss);
  CHECK(profile_of(home, "Mia")["records"]["connect4"]["two-players"]["wins"] == 1);
}

TEST_CASE("an opponent or a clock that cannot be had is refused by name") {
  const Home home;
  const auto [flag, value] = GENERATE(table<std::string, std::string>(
      {{"--opponent", "Nobody"}, {"--opponent", "Guest"}, {"--clock", "soon"}}));
  const Finished refused = home.run({"play", "connect4", flag, value, "--script", "-"});
  CHECK(refused.status != 0);
  CHECK_THAT(refused.errors, mentions(value) || mentions(flag));
}

TEST_CASE("a visitor sits down by name and the pair's game waits for them") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  parlor.click("Visitor…").type("Grandma").key("Return").play("4");
  CHECK(parlor.dump().players == Words{"Guest", "Grandma"});
  CHECK(parlor.click("A friend").dump().moves.empty());
  CHECK(parlor.click("Grandma").dump().moves == Words{"4"});
}

TEST_CASE("resigning asks first and is for the side to move") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  CHECK(parlor.play("4").click("Resign").click("Cancel").dump().result == "ongoing");
  const Dump resigned = parlor.click("Resign").click("Resign").dump();
  CHECK(resigned.result == "first");
  CHECK(resigned.reason == "resignation");
  CHECK(resigned.shows("Friend resigned."));
  CHECK(parlor.key("Ctrl+Z").dump().shows("Yellow wins by resignation."));
}

TEST_CASE("a draw is offered and declined and then agreed") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  const Dump declined = parlor.play("4").click("Offer draw").click("Decline").dump();
  CHECK(declined.result == "ongoing");
  CHECK_FALSE(declined.has("Accept"));
  const Dump agreed = parlor.click("Offer draw").click("Accept").dump();
  CHECK(agreed.result == "draw");
  CHECK(agreed.reason == "agreement");
}

TEST_CASE("a timed game keeps its clocks over a restart and is lost on time") {
  const Home home;
  Launcher(home, {"play", "connect4", "--mode", "two-players", "--clock", "10+3"})
      .play("4")
      .send("elapse 300000")
      .dump();
  Launcher parlor(home, {"play", "connect4"});
  const Dump paused = parlor.click("Pause").dump();
  CHECK(paused.clocks.at(0) == 603'000);
  CHECK(paused.clocks.at(1) <= 300'000);
  CHECK(parlor.send("elapse 900000").dump().clocks == paused.clocks);
  const Dump flagged = parlor.click("Resume").send("elapse 300000").dump();
  CHECK(flagged.result == "first");
  CHECK(flagged.reason == "time");
}

TEST_CASE("an engine on the path is chosen and is still the opponent after a restart", "[linux]") {
  const parlor::test::Workbench bench;
  const parlor::test::FakeEngine engine(bench, "e7e5\ncrash\nb8c6", "bin/berserk");
  Home home;
  home.environment.push_back("PATH=" + (bench / "bin").string() + ":/usr/bin:/bin");
  {
    Launcher parlor(home, {"play", "chess", "--mode", "computer"});
    // The window's size is saved at the end, in the file that holds the engine's command.
    const Dump begun = parlor.send("resize 900 600")
                           .click("Another engine…")
                           .click("Berserk")
                           .play("e2 e4")
                           .dump();
    CHECK(begun.players == Words{"Guest", "Fake 1.0"});
    CHECK_FALSE(begun.rated);
  }
  Launcher parlor(home, {"play", "chess"});
  CHECK(parlor.play("g1 f3").dump().notice == "Fake 1.0 crashed. Your game is saved.");
  CHECK(parlor.click("Try again").dump().moves == Words{"e2e4", "e7e5", "g1f3", "b8c6"});
  CHECK_THAT(parlor.click("Resign").click("Resign").dump().notice,
             mentions("Fake 1.0 wins by resignation."));
  CHECK(parlor.click("Exit").click("History").dump().shows("Chess · Fake 1.0"));
}

TEST_CASE("stepping back by list or button or key leaves the game rated and undo does not") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "computer", "--first", "me"});
  REQUIRE(parlor.play("4 4").dump().moves.size() == 4);
  CHECK(parlor.click("Previous move").dump().shown_ply == 3);
  CHECK(parlor.key("PageUp").dump().shown_ply == 2);
  CHECK(parlor.click("Ply 1").dump().shown_ply == 1);
  CHECK(parlor.key("PageDown").click("Next move").dump().shown_ply == 3);
  const Dump returned = parlor.click("1").dump();
  CHECK(returned.shown_ply == 4);
  CHECK(returned.moves.size() == 4);
  CHECK(returned.rated);
  CHECK(returned.shows("Rated"));
  const Dump redone = parlor.click("Undo").click("Redo").dump();
  CHECK_FALSE(redone.rated);
  CHECK(redone.shows("Not rated: undo"));
}

TEST_CASE("the form folds once play begins and its old labels still work") {
  const Home home;
  Launcher parlor(home, {"play", "checkers", "--mode", "computer", "--first", "me"});
  CHECK(parlor.send("resize 800 520").settle().shows("Who are you playing?"));
  const Dump folded = parlor.send("drag 11 15").settle();
  CHECK(folded.moves.at(0) == "11-15");
  CHECK_FALSE(folded.has("Expert"));
  CHECK(folded.has("Ply 2"));
  CHECK(parlor.click("★★★").dump().shows("Hard ★★★"));
  CHECK(parlor.click("Set-up").click("Expert").dump().level == "expert");
  CHECK(parlor.click("Two players").dump().mode == "two-players");
}

TEST_CASE("the result stays in view after a copy and its export has today's date") {
  const Home home;
  Launcher parlor(home, {"play", "connect4", "--mode", "two-players"});
  CHECK(parlor.play("1 2 1 2 1 2 1").key("Ctrl+C").dump().shows("Yellow wins"));
  parlor.click("Review").click("Export").key("Ctrl+A").type(home.path()).key("Return").dump();
  int exports = 0;
  for (const auto& file : std::filesystem::directory_iterator(home.path())) {
    const std::string text = file.is_regular_file() ? bytes_of(file) : "";
    if (text.find("[Date") == std::string::npos) continue;
    ++exports;
    CHECK_THAT(text, !mentions("1970"));
  }
  CHECK(exports == 1);
}

TEST_CASE("a timed game is exported with its clocks and reads back") {
  const Home home;
  const auto [game, first_move, format] = GENERATE(table<std::string, std::string, std::string>(
      {{"checkers", "11 15", "pdn"}, {"othello", "d3", "ggf"}, {"connect4", "4", "moves"}}));
  Launcher(home, {"play", game, "--mode", "two-players", "--clock", "5+3"})
      .play(first_move)
      .send("elapse 300000")
      .dump();
  const std::string text = home.run({"export", game, "--profile", "Guest", "--format", format}).out;
  CHECK_THAT(text, mentions("300+3") && mentions("%clk 0:05:03") && mentions("time forfeit"));
  CHECK_THAT(text, !mentions("TI[300"));
  const Finished again = home.run({"import", game, "-"}, text);
  CHECK(again.status == 0);
  CHECK(again.errors.empty());
}

TEST_CASE("a copied game keeps its house rule when it is pasted") {
  const Home home;
  Launcher parlor(home, {"play", "checkers", "--mode", "two-players", "--option",
                         "rules=single-jump", "--position", "B:W6,15,32:B1,4,12"});
  parlor.key("Ctrl+C").click("English").click("New game").key("Ctrl+V").click("3 min");
  CHECK(parlor.play("1 10").dump().moves == Words{"1x10"});
}

TEST_CASE("History leads with the game and the opponent and keeps what was given up") {
  const Home home;
  create_profiles(home, {"Mia"});
  Launcher parlor(home, {"play", "connect4", "--opponent", "Mia"});
  parlor.play("1 2 3 4").click("New game").click("New game");
  const Dump history = parlor.click("Exit").click("History").dump();
  CHECK(history.shows("Connect4 · Mia"));
  CHECK(history.shows("2 moves"));
  CHECK(history.shows("Unfinished"));
  CHECK(parlor.click("Review").dump().moves.size() == 4);
}
