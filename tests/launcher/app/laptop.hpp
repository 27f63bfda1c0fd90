// The whole launcher in this process, with a profile and a clock that the test moves.
#pragma once

#include <cstdlib>

#include "app/script.hpp"
#include "launcher/plugin/workbench.hpp"

namespace parlor::test {

using media::Input;

inline const platform::LocaleFolder locales(build_folder / "share/parlor/locale");

class Laptop {
 public:
  struct Setup {
    bool asks_system;
    screens::Languages::Wishes languages;
  };

  Laptop() : Laptop(Setup{false, {locales}}) {}
  explicit Laptop(Setup setup) {
    set_variable("SDL_VIDEODRIVER", "dummy");
    set_variable("SDL_AUDIODRIVER", "dummy");
    plugin::CatalogSettings settings = bench_.settings();
    settings.folders.push_back(test::build_folder / "plugins");
    app_.emplace(app::AppOptions{.saves = bench_ / "saves",
                                 .clock = [this] { return now_; },
                                 .asks_system = setup.asks_system,
                                 .languages = std::move(setup.languages)},
                 std::make_unique<plugin::Catalog>(settings));
    id_ = app_->services().store.create("Zoë")->id;
  }

  void install(const std::string& id, const std::string& bytes) {
    bench_.put("bundled/" + id + ".so", bytes);
    app_->services().catalog->scan();
    app_->services().games.refresh();
  }

  void allow(std::chrono::minutes daily) {
    const profiles::Guardian guardian = app_->services().store.guardian();
    REQUIRE(guardian.set_limits(id_, {.allowance = daily}, *guardian.set_pin("2468")));
  }

  void open(play::Launch launch) {
    launch.mode = Mode::two_players;
    go(screens::ToGame{std::move(launch)});
  }

  screens::Description go(screens::Route route) {
    profile();
    app_->screens().go(std::move(route));
    return give({});
  }

  /// Logs in, unless that has been done.
  profiles::Profile& profile() {
    screens::Login& login = app_->login();
    if (login.profile() == nullptr) login.log_in(std::move(*app_->services().store.open(id_)));
    return *login.profile();
  }

  app::App& window() { return *app_; }

  /// The control of that id.
  screens::Description press(const std::string& id) {
    INFO(id);
    const auto place = app_->locate_control(id);
    REQUIRE(place);
    return give({{Input::Kind::pointer_down, *place}, {Input::Kind::pointer_up, *place}});
  }

  screens::Description give(const std::vector<Input>& inputs) {
    for (const Input& input : inputs) app_->handle(input);
    app::wait_until_still(*app_);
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
      pass(std::chrono::minutes(1));
      app_->handle({Input::Kind::pointer_move});
    }
    return give({});
  }

  void pass(std::chrono::minutes time) {
    now_.wall += time;
    now_.awake += time;
  }

  Point at(const std::string& target) { return app::locate(*app_, target).value(); }

 private:
  test::Workbench bench_;
  platform::Moment now_{std::chrono::sys_days(std::chrono::year(2026) / 3 / 2) +
                        std::chrono::hours(10)};
  std::optional<app::App> app_;
  std::string id_;
};

inline Input key_down(char us, bool repeat = false) {
  return {.kind = Input::Kind::key,
          .key = key_at(us),
          .text = us == ' ' ? "Space" : std::string(1, us),
          .repeat = repeat};
}

}  // namespace parlor::test
