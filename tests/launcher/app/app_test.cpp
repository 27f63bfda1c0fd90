// What a script cannot do to the launcher: drag, hold a key down, and move the clock.
#include <fstream>

#include "app/dump.hpp"
#include "launcher/app/laptop.hpp"

using namespace parlor;
using namespace std::chrono_literals;
using media::Input;
using test::key_down;
using test::Laptop;
using test::mentions;
using Moves = std::vector<std::string>;

TEST_CASE("a checkers piece is dragged and a bad drop changes nothing") {
  Laptop laptop;
  laptop.open({"checkers"});
  CHECK(laptop.drag(laptop.at("11"), laptop.at("19")).moves.empty());
  CHECK(laptop.drag(laptop.at("11"), {1, 1}).moves.empty());
  CHECK(laptop.drag(laptop.at("11"), laptop.at("15")).moves == Moves{"11-15"});
}

TEST_CASE("a drag orbits a 3D board and plays no move") {
  Laptop laptop;
  laptop.open({"connect4-3d"});
  const Point before = laptop.at("a1");
  CHECK(laptop.drag(before, before + Point{90, 0}).moves.empty());
  const Point turned = laptop.at("a1");
  CHECK(length(turned - before) > 20);
  CHECK(laptop.drag(turned, turned).moves == Moves{"a1"});
}

TEST_CASE("a result stays in view while Space is held down") {
  Laptop laptop;
  laptop.open({.game = "chopsticks", .position = "1,4/1,0"});
  REQUIRE(laptop.give({key_down('U')}).result == Verdict::first);
  CHECK(laptop.give({key_down(' ', true), key_down(' ', true)}).result == Verdict::first);
  CHECK(laptop.give({key_down(' ')}).result == Verdict::ongoing);
}

TEST_CASE("a warning comes before the allowance ends and then the game is saved and closed") {
  Laptop laptop;
  laptop.allow(15min);
  laptop.open({"connect4"});
  laptop.give({key_down('4')});
  CHECK(laptop.play_for(9).notice.empty());
  const screens::Description warned = laptop.play_for(1);
  CHECK(warned.screen == "game");
  CHECK_THAT(warned.notice, mentions("5 min"));
  CHECK(laptop.play_for(5).screen == "home");

  laptop.open({"connect4"});
  CHECK(laptop.give({}).screen == "home");
  laptop.pass(24h);
  laptop.open({"connect4"});
  CHECK(laptop.give({}).moves == Moves{"4"});
}

TEST_CASE("a game that is opened before it is listed is not said to be reloaded") {
  Laptop laptop;
  laptop.open({"connect4"});
  laptop.window().services().catalog->scan();
  laptop.window().services().games.refresh();
  CHECK(laptop.give({}).notice.empty());
}

TEST_CASE("closing the window asks first only while something is unsaved") {
  Laptop laptop;
  laptop.open({"connect4"});
  REQUIRE(laptop.profile().flush());
  const std::filesystem::path saves = laptop.window().services().store.folder();
  std::filesystem::rename(saves, saves.parent_path() / "elsewhere");
  std::ofstream(saves) << "in the way";
  CHECK_THAT(laptop.give({{Input::Kind::quit}}).notice, mentions("could not be saved"));
  laptop.press("cancel");
  REQUIRE(laptop.window().running());
  std::filesystem::remove(saves);
  laptop.give({{Input::Kind::quit}});
  CHECK_FALSE(laptop.window().running());
}

TEST_CASE("a double click does not reach through to the next screen") {
  Laptop laptop;
  laptop.open({"connect4"});
  const auto click = [&](const char* name, int clicks) {
    const Point at = laptop.at(name);
    return laptop.give({{.kind = Input::Kind::pointer_down, .position = at, .clicks = clicks},
                        {.kind = Input::Kind::pointer_up, .position = at, .clicks = clicks}});
  };
  click("4", 1);
  CHECK(click("4", 2).moves == Moves{"4", "4"});
  click("Exit", 1);
  CHECK(click("Log out", 2).screen == "home");
}

TEST_CASE("a dump is laid out as scripts search it") {
  const screens::Description description{.screen = "game",
                                         .moves = {"4", "5"},
                                         .notice = "two\nlines \xff",
                                         .mistakes = {{1, "4", "3"}}};
  CHECK(app::dump(description) ==
        R"({"screen": "game","profile": "","game": "","mode": "","level": "","moves": ["4","5"],)"
        R"("result": "ongoing","notice": "two\nlines �","controls": [],"position": "",)"
        R"("pointed": "","mistakes": [{"ply": 1,"played": "4","better": "3"}],"texts": [],)"
        R"("players": [],"reason": "","shown_ply": 0,"clocks": [],"rated": false,)"
        R"("invitation": "","connection": ""})");
}

TEST_CASE("the partner's play time counts and their limit ends the game") {
  Laptop laptop;
  const profiles::Store& store = laptop.window().services().store;
  const auto mia = *store.create("Mia");
  REQUIRE(
      store.guardian().set_limits(mia.id, {.allowance = 15min}, *store.guardian().set_pin("2468")));
  laptop.open({.game = "connect4", .partner = play::Partner::of(mia)});
  laptop.give({key_down('4')});
  CHECK(laptop.play_for(14).screen == "game");
  const screens::Description ended = laptop.play_for(1);
  CHECK(ended.screen != "game");
  CHECK_THAT(ended.notice, mentions("Mia"));
  laptop.give({});
  CHECK((*store.open(mia.id))->play_time().total() == 15min);
  CHECK(laptop.profile().play_time().total() == 15min);
}

TEST_CASE("the board is flipped or turns to the mover") {
  Laptop laptop;
  laptop.open({"checkers"});
  const auto black_is_near = [&] { return laptop.at("1").y > laptop.at("32").y; };
  CHECK(black_is_near());
  laptop.press("flip");
  CHECK_FALSE(black_is_near());
  laptop.press("flip");
  laptop.press("turn-board");
  CHECK(black_is_near());
  laptop.drag(laptop.at("11"), laptop.at("15"));
  CHECK_FALSE(black_is_near());
}

TEST_CASE("a 3D board says that it turns and has a way back") {
  Laptop laptop;
  laptop.open({"connect4-3d"});
  CHECK(std::ranges::count(laptop.give({}).texts, "Drag to turn") == 1);
  const Point before = laptop.at("a1");
  laptop.drag(before, before + Point{90, 0});
  laptop.press("first-view");
  CHECK(laptop.at("a1") == before);
}

TEST_CASE("a message that has no room waits until the one before it is dismissed") {
  Laptop laptop;
  laptop.open({"connect4"});
  std::string padding;
  for (int word = 0; word < 140; ++word) padding += " word";
  for (const char* name : {"Older", "Newer"}) {
    laptop.window().services().toasts.add({screens::Tone::warning, name + padding});
  }
  CHECK(laptop.give({}).notice.find("Older") == std::string::npos);
  CHECK(laptop.press("dismiss").notice.find("Older") != std::string::npos);
}

TEST_CASE("a pinch zooms a 3D board, and the finger that began it plays no move") {
  Laptop laptop;
  laptop.open({.game = "connect4-3d"});
  const auto width = [&] { return length(laptop.at("a1") - laptop.at("d1")); };
  const float before = width();
  const Point peg = laptop.at("b2");
  const auto after =
      laptop.give({{.kind = Input::Kind::pointer_down, .position = peg, .finger = true},
                   {Input::Kind::pinch, peg},
                   {.kind = Input::Kind::pointer_up, .position = peg, .finger = true}});
  CHECK(after.moves.empty());
  laptop.give({{Input::Kind::pinch, peg, {0, -2}}});
  CHECK(width() == Approx(before / 1.21).epsilon(0.03));
}
