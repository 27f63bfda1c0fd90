// Profiles, prizes and parental controls, through the real screens and `parlor profile`.
#include <chrono>
#include <fstream>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"

using namespace e2e;

namespace {

bool mentions(const std::string& text, const std::string& part) {
  UNSCOPED_INFO("the text is: " << text);
  return text.find(part) != std::string::npos;
}

/// Fills in the open dialog from its first field, by keyboard, and submits it.
Dump fill_in(Launcher& parlor, const Words& texts) {
  for (const std::string& text : texts) {
    if (&text != &texts.front()) parlor.key("Tab");
    parlor.type(text);
  }
  return parlor.key("Return").dump();
}

/// What `profile show --json` prints, without its layout.
std::string shown_as_json(const Home& home, const std::string& name) {
  std::string json = home.run({"profile", "show", name, "--json"}).out;
  std::erase_if(json, [](char letter) { return letter == ' ' || letter == '\n'; });
  return json;
}

/// Zoë, whose password is "sesame", with the guardian PIN 2468.
const char* const version_1_files = PARLOR_SOURCE_DIR "/tests/fixtures/saves/v1";

void set_pin(Launcher& parlor) {
  REQUIRE(fill_in(parlor.click("Parental controls"), {"2468", "2468"}).screen ==
          "parental-controls");
}

}  // namespace

TEST_CASE("a profile is created and left and entered with its password by keyboard alone") {
  const Home home;
  Launcher parlor(home);
  CHECK(parlor.settle().screen == "profiles");
  CHECK(fill_in(parlor.key("Return"), {"Z"}).notice == "A name has 2 to 24 characters.");
  CHECK(mentions(fill_in(parlor, {"guest"}).notice, "taken"));
  const Dump created = fill_in(parlor, {"Zoe\u0308", "sesame"});
  CHECK(created.screen == "home");
  CHECK(created.shows("Zo\u00EB"));

  CHECK(parlor.click("Log out").dump().profile.empty());
  const Dump refused = fill_in(parlor.key("Return"), {"sesami"});
  CHECK(refused.notice == "That password is wrong.");
  CHECK_FALSE(refused.shows("sesami"));
  CHECK(fill_in(parlor, {"sesame"}).profile == "Zo\u00EB");
}

TEST_CASE("staying logged in skips the first screen until Log out") {
  const Home home;
  home.run({"profile", "create", "太郎"});
  Launcher(home).click("Stay logged in").click("太郎");
  {
    Launcher parlor(home);
    CHECK(parlor.settle().profile == "太郎");
    parlor.click("Log out");
  }
  CHECK(Launcher(home).settle().screen == "profiles");
}

TEST_CASE("a profile in use says so to a second launcher") {
  const Home home;
  home.run({"profile", "create", "Ana"});
  Launcher first(home);
  REQUIRE(first.click("Ana").dump().profile == "Ana");
  Launcher second(home);
  CHECK(second.click("Ana").dump().notice == "Ana is in use in another Parlor window.");
  REQUIRE(first.click("Log out").dump().screen == "profiles");
  CHECK(second.click("Ana").dump().profile == "Ana");
}

TEST_CASE("a profile is renamed and exported and deleted and imported again") {
  const Home home;
  home.run({"profile", "create", "Ana"});
  Launcher parlor(home);
  parlor.click("Ana").click("Connect4").play("1 2 1 2 1 2 1").click("Exit").click("Profile");
  CHECK(fill_in(parlor.click("Rename"), {"../x"}).profile == "../x");
  parlor.click("Export profile").key("Return");
  const auto file = home.path() / "___x.parlor-profile";
  CHECK(parlor.click("Delete profile").key("Return").dump().screen == "profile");  // Enter cancels
  REQUIRE(std::filesystem::exists(file));
  CHECK_FALSE(parlor.click("Delete profile").click("Delete").dump().has("../x"));

  CHECK(mentions(fill_in(parlor.click("Import profile"), {"absent"}).notice, "No such file"));
  parlor.key("Escape").send("drop " + file.string()).key("Return");
  CHECK(parlor.click("../x").click("Profile").dump().shows("1 won"));
}

TEST_CASE("changing or removing a password needs the current one") {
  const Home home;
  home.run({"profile", "create", "Ana"});
  Launcher parlor(home);
  fill_in(parlor.click("Ana").click("Profile").click("Password"), {"one"});
  CHECK(mentions(fill_in(parlor.click("Password"), {"two"}).notice, "That password is wrong."));
  CHECK(fill_in(parlor, {"one"}).notice == "The password is removed.");
  CHECK(parlor.click("Back").click("Log out").click("Ana").dump().screen == "home");
}

TEST_CASE("parlor play asks for the password and reset-password removes it") {
  const Home home;
  home.run({"profile", "import", std::string(version_1_files) + "/zoe.parlor-profile"});
  const Words play = {"play", "othello", "--profile", "zoë"};
  {
    Launcher parlor(home, play);
    CHECK(parlor.settle().profile.empty());
    CHECK(fill_in(parlor, {"sesame"}).game == "othello");
  }
  CHECK(home.run({"profile", "reset-password", "Zoë"}).status == 0);
  CHECK(Launcher(home, play).settle().profile == "Zoë");
}

TEST_CASE("a win shows in Prizes and in Profile and in profile show") {
  const Home home;
  {
    Launcher parlor(
        home, {"play", "checkers", "--mode", "computer", "--first", "me", "--position", "B:W6:B2"});
    REQUIRE(parlor.play("2 9").dump().result == "first");
    REQUIRE(parlor.click("New game").click("Resign").click("Resign").dump().result == "second");
    const Dump prizes = parlor.click("Exit").click("Prizes").dump();
    CHECK(prizes.shows("Earned"));
    CHECK(prizes.shows("2 / 10"));
    const Dump profile = parlor.click("Back").click("Profile").dump();
    CHECK(profile.game == "checkers");
    CHECK(profile.shows("1 rated game"));
    CHECK(parlor.click("Othello").dump().shows("to get a rating"));
  }
  const std::string json = shown_as_json(home, "Guest");
  CHECK(mentions(json, R"("records":{"checkers":{"computer":{"wins":1,"losses":1,"ties":0})"));
  CHECK(mentions(json, R"("ratings":{"checkers":{"rating":)"));
  CHECK(mentions(json, R"({"id":"first-win","name":"Firstwin","earned":true)"));
  CHECK(mentions(json, R"({"id":"beat-master","name":"Grandmaster","earned":false)"));
  CHECK_FALSE(mentions(json, R"("play_seconds":0.0,)"));
}

TEST_CASE("a guardian's limits hold in the launcher and in parlor play") {
  const Home home;
  home.run({"profile", "create", "Kim"});
  {
    Launcher parlor(home);
    set_pin(parlor);
    parlor.click("Only chosen games").click("Othello").click("Back").click("Kim");
    const Dump refused = parlor.click("Othello").dump();
    CHECK(refused.screen == "home");
    CHECK(mentions(refused.notice, "not among those allowed"));
    CHECK(parlor.click("Checkers").dump().game == "checkers");

    fill_in(parlor.click("Exit").click("Log out").click("Parental controls"), {"2468"});
    parlor.click("Daily allowance");
    for (int quarter = 0; quarter < 4; ++quarter) parlor.click("Less Allowance");
  }
  const Finished spent = home.run({"play", "checkers", "--profile", "Kim", "--script", "-"});
  CHECK(spent.status == 1);
  CHECK(mentions(spent.errors, "used up"));

  Launcher parlor(home);
  fill_in(parlor.click("Kim").click("Profile").click("Lift limits"), {"2468"});
  CHECK(parlor.click("Back").click("Othello").dump().game == "othello");
}

TEST_CASE("with a PIN set every other way in asks for it") {
  const Home home;
  home.run({"profile", "create", "Kim"});
  Launcher parlor(home);
  set_pin(parlor);
  parlor.click("Back");
  for (const char* way :
       {"Play as guest", "Create profile", "Import profile", "Parental controls"}) {
    CHECK(parlor.click(way).dump().has("PIN"));
    parlor.key("Escape");
  }
  const Dump wrong =
      fill_in(parlor.click("Kim").click("Profile").click("Delete profile"), {"0000"});
  CHECK(wrong.notice == "That PIN is wrong.");

  CHECK(mentions(home.run({"play", "checkers", "--script", "-"}).errors, "guardian PIN"));
  CHECK(home.run({"profile", "create", "Other"}).status == 1);
  CHECK(home.run({"profile", "reset-password", "Kim"}).status == 1);
  CHECK(home.run({"profile", "create", "Other"}, "2468\n").status == 0);
  CHECK(home.run({"profile", "list"}).out == "Kim\nOther\n");
}

TEST_CASE("damage is told on the screen and by subcommands on standard error") {
  const Home home;
  std::filesystem::copy(version_1_files, home.path(), std::filesystem::copy_options::recursive);
  const auto folder = std::filesystem::directory_iterator(home.saves() / "profiles")->path();
  std::ofstream(folder / "history/000001.save") << "scribble";
  const Finished shown = home.run({"profile", "show", "Zoë"});
  CHECK(shown.status == 0);
  CHECK(mentions(shown.out, "Games finished: 3"));
  CHECK(mentions(shown.errors, "000001.save.damaged-1"));

  std::ofstream(folder / "history/000001.save") << "scribble";
  CHECK(Launcher(home).settle().shows("was damaged"));
}

TEST_CASE("limits that are set in a second window close the game in an idle first one") {
  const Home home;
  home.run({"profile", "create", "Kim"});
  Launcher child(home, {"play", "othello", "--profile", "Kim"});
  REQUIRE(child.settle().screen == "game");
  Launcher guardian(home);
  set_pin(guardian);
  guardian.click("Only chosen games").click("Othello").dump();
  const Dump closed = child.until([](const Dump& dump) { return dump.screen == "home"; });
  CHECK(mentions(closed.notice, "not among those allowed"));
}

TEST_CASE("a child's own time zone does not move the allowed hours") {
  Home home;
  home.run({"profile", "create", "Kim"});
  // A zone in which it is that hour now. POSIX counts hours to the west.
  const auto zone_where_it_is = [](int hour) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const auto utc = std::chrono::floor<std::chrono::hours>(now).count() % 24;
    return "TZ=XXX" + std::to_string(utc - hour);
  };
  const bool daytime = GENERATE(true, false);
  home.environment.push_back(zone_where_it_is(daytime ? 12 : 2));
  {
    Launcher guardian(home);
    set_pin(guardian);
    guardian.click("Allowed hours");
  }
  home.environment.push_back(zone_where_it_is(daytime ? 22 : 12));
  const Finished played = home.run({"play", "checkers", "--profile", "Kim", "--script", "-"});
  CHECK(played.status == (daytime ? 0 : 1));
  CHECK(mentions(played.errors, "from 08:00 to 20:00") == !daytime);
}
