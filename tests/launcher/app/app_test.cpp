// What a script cannot do to the launcher: drag, hold a key down, and move the clock.
#include <cstdlib>

#include "app/script.hpp"
#include "launcher/plugin/workbench.hpp"
#include "screens/game/game_screen.hpp"

using namespace parlor;
using namespace std::chrono_literals;
using media::Input;
using test::mentions;
using Moves = std::vector<std::string>;

namespace {

class Sitting {
 public:
  Sitting() {
    ::setenv("SDL_VIDEODRIVER", "dummy", 1);
    ::setenv("SDL_AUDIODRIVER", "dummy", 1);
    plugin::CatalogSettings settings = bench_.settings();
    settings.folders.push_back(test::build_folder / "plugins");
    app_.emplace(screens::AppOptions{.saves = bench_ / "saves", .clock = [this] { return now_; }},
                 std::make_unique<plugin::Catalog>(settings));
    id_ = app_->store().create("Zoë")->id;
  }

  void allow(std::chrono::minutes daily) {
    const profiles::Guardian guardian = app_->store().guardian();
    REQUIRE(guardian.set_limits(id_, {.allowance = daily}, *guardian.set_pin("2468")));
  }

  void open(screens::Launch launch) {
    if (!app_->logged_in()) app_->log_in(std::move(*app_->store().open(id_)));
    launch.mode = Mode::two_players;
    app_->open<screens::GameScreen>(std::move(launch));
    cli::wait_until_still(*app_);
  }

  screens::Description give(const std::vector<Input>& inputs) {
    for (const Input& input : inputs) app_->handle(input);
    cli::wait_until_still(*app_);
    return app_->describe();
  }

  screens::Description drag(Point from, Point to) {
    return give({{Input::Kind::pointer_down, from},
                 {Input::Kind::pointer_move, blend(from, to, 0.5F)},
                 {Input::Kind::pointer_move, to},
                 {Input::Kind::pointer_up, to}});
  }

  /// Minutes go by, with a touch at the end of each.
  screens::Description play_for(int minutes) {
    for (; minutes > 0; --minutes) {
      pass(1min);
      app_->handle({Input::Kind::pointer_move});
    }
    return give({});
  }

  void pass(std::chrono::minutes time) {
    now_.wall += time;
    now_.awake += time;
  }

  Point at(const std::string& target) { return app_->locate(target).value(); }

 private:
  test::Workbench bench_;
  platform::Moment now_{std::chrono::sys_days(std::chrono::year(2026) / 3 / 2) + 10h};
  std::optional<screens::App> app_;
  std::string id_;
};

Input key_down(char us, bool repeat = false) {
  return {.kind = Input::Kind::key,
          .key = key_at(us),
          .text = us == ' ' ? "Space" : std::string(1, us),
          .repeat = repeat};
}

}  // namespace

TEST_CASE("a checkers piece is dragged and a bad drop changes nothing") {
  Sitting sitting;
  sitting.open({"checkers"});
  CHECK(sitting.drag(sitting.at("11"), sitting.at("19")).moves.empty());
  CHECK(sitting.drag(sitting.at("11"), {1, 1}).moves.empty());
  CHECK(sitting.drag(sitting.at("11"), sitting.at("15")).moves == Moves{"11-15"});
}

TEST_CASE("a drag orbits a 3D board and plays no move") {
  Sitting sitting;
  sitting.open({"connect4-3d"});
  const Point before = sitting.at("a1");
  CHECK(sitting.drag(before, before + Point{90, 0}).moves.empty());
  const Point turned = sitting.at("a1");
  CHECK(length(turned - before) > 20);
  CHECK(sitting.drag(turned, turned).moves == Moves{"a1"});
}

TEST_CASE("a result stays in view while Space is held down") {
  Sitting sitting;
  sitting.open({.game = "chopsticks", .position = "1,4/1,0"});
  REQUIRE(sitting.give({key_down('U')}).result == "first");
  CHECK(sitting.give({key_down(' ', true), key_down(' ', true)}).result == "first");
  CHECK(sitting.give({key_down(' ')}).result == "ongoing");
}

TEST_CASE("a warning comes before the allowance ends and then the game is saved and closed") {
  Sitting sitting;
  sitting.allow(15min);
  sitting.open({"connect4"});
  sitting.give({key_down('4')});
  CHECK(sitting.play_for(9).notice.empty());
  const screens::Description warned = sitting.play_for(1);
  CHECK(warned.screen == "game");
  CHECK_THAT(warned.notice, mentions("5 min"));
  CHECK(sitting.play_for(5).screen == "home");

  sitting.open({"connect4"});
  CHECK(sitting.give({}).screen == "home");
  sitting.pass(24h);
  sitting.open({"connect4"});
  CHECK(sitting.give({}).moves == Moves{"4"});
}

TEST_CASE("a double click does not reach through to the next screen") {
  Sitting sitting;
  sitting.open({"connect4"});
  const auto click = [&](const char* name, int clicks) {
    const Point at = sitting.at(name);
    return sitting.give({{.kind = Input::Kind::pointer_down, .position = at, .clicks = clicks},
                         {.kind = Input::Kind::pointer_up, .position = at, .clicks = clicks}});
  };
  click("4", 1);
  CHECK(click("4", 2).moves == Moves{"4", "4"});
  click("Exit", 1);
  CHECK(click("Log out", 2).screen == "home");
}
