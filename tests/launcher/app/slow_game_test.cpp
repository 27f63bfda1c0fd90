// The window, while its game takes seconds to answer.
#include "launcher/app/laptop.hpp"

using namespace parlor;
using media::Input;
using test::eventually;
using test::Laptop;
using Moves = std::vector<std::string>;

namespace {

/// A click, and one frame.
void click_in_haste(app::App& window, Point place) {
  window.handle({Input::Kind::pointer_down, place});
  window.handle({Input::Kind::pointer_up, place});
  window.step();
}

template <class Condition>
bool comes_true(app::App& window, Condition holds) {
  return eventually([&] {
    window.step();
    return holds(window.describe());
  });
}

}  // namespace

TEST_CASE("while a game is slow to draw its last picture stays and the panel works") {
  Laptop laptop;
  laptop.install("rogue", test::rogue_bytes("rogue draw dawdle 2500"));
  laptop.open({"rogue"});
  app::App& window = laptop.window();
  CHECK_THAT(window.describe().notice, test::mentions("Nim is slow"));

  const Point two = laptop.at("2");
  click_in_haste(window, two);
  CHECK(comes_true(window, [](const auto& seen) { return seen.moves == Moves{"2"}; }));
  CHECK(window.awaiting_game());
  CHECK(laptop.at("2") == two);

  click_in_haste(window, window.locate_control("undo").value());
  CHECK(comes_true(window, [](const auto& seen) { return seen.moves.empty(); }));
  CHECK(window.awaiting_game());

  click_in_haste(window, window.locate_control("exit").value());
  CHECK(window.describe().screen == "home");
}

TEST_CASE("clicks that are made while a move is being checked are played after it") {
  Laptop laptop;
  laptop.install("rogue", test::rogue_bytes("rogue play dawdle 500"));
  laptop.open({"rogue"});
  app::App& window = laptop.window();
  for (const char* move : {"3", "1", "2"}) click_in_haste(window, laptop.at(move));
  CHECK(window.describe().moves.empty());
  CHECK(laptop.give({}).moves == Moves{"3", "1", "2"});
}

TEST_CASE("a game that hangs as it is opened can be left and is not blamed afterwards") {
  Laptop laptop;
  laptop.install("rogue", test::rogue_bytes("rogue play hang"));
  const profiles::SavedGame stuck{
      .game = "rogue", .rules_version = 1, .mode = Mode::two_players, .moves = {"3"}};
  laptop.profile().save(stuck);
  laptop.profile().add_practice({.game = "rogue", .moves = {"3"}, .better_move = "1"});
  laptop.give({});

  app::App& window = laptop.window();
  const std::array<screens::Route, 3> routes{
      screens::ToGame{{.game = "rogue", .mode = Mode::two_players}}, screens::ToReview{stuck},
      screens::ToPractice{}};
  window.screens().go(routes.at(GENERATE(0, 1, 2)));
  window.step();
  CHECK(window.awaiting_game());
  click_in_haste(window, window.locate_control("exit").value());
  const screens::Description home = laptop.give({});
  CHECK(home.screen == "home");
  CHECK(home.notice.empty());
}
