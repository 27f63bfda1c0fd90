// Every control of Settings, and what it does to the profile and the window.
#include "launcher/app/laptop.hpp"

using namespace parlor;
using namespace std::chrono_literals;
using test::Laptop;

namespace {

void press_times(Laptop& laptop, const std::string& id, int times) {
  while (times-- > 0) laptop.press(id);
}

}  // namespace

TEST_CASE("each setting is kept in the profile and applies at once") {
  Laptop laptop;
  laptop.go(screens::ToSettings{});
  for (const char* id :
       {"theme/dark", "skin/umber", "volume/less", "animation/off", "break/more", "aids"}) {
    laptop.press(id);
  }
  CHECK(laptop.profile().settings() == profiles::Settings{.theme = Theme::dark,
                                                          .volume_percent = 60,
                                                          .animation_percent = 0,
                                                          .move_aids = false,
                                                          .skin_tone = 4,
                                                          .break_after = 15min});
  const app::Services& services = laptop.window().services();
  CHECK(services.settings.colors().background.brightness() < 0.2F);
  CHECK(services.settings.colors().skins[0].brightness() <
        services.settings.colors().skins[1].brightness());
  CHECK_FALSE(services.clock.on);
}

TEST_CASE("steppers stop at their ends") {
  Laptop laptop;
  laptop.go(screens::ToSettings{});
  press_times(laptop, "volume/more", 4);
  press_times(laptop, "break/less", 1);
  press_times(laptop, "scale/less", 2);
  const profiles::Settings& settings = laptop.profile().settings();
  CHECK(settings.volume_percent == 100);
  CHECK(settings.break_after == 0min);
  CHECK(settings.scale_percent == 75);
  CHECK(laptop.window().services().window.scale() == 0.75F);
}

TEST_CASE("a locked style names its prize and can be chosen once that is won") {
  Laptop laptop;
  laptop.go(screens::ToSettings{});
  CHECK_THAT(laptop.press("board/walnut").notice, test::mentions("First win"));
  CHECK(laptop.profile().settings().board_style == 0);
  laptop.profile().save({.game = "connect4", .moves = {"4"}, .verdict = Verdict::first});
  const auto controls = laptop.press("board/walnut").controls;
  CHECK(laptop.profile().settings().board_style == 1);
  CHECK(std::ranges::find(controls, "board/walnut", &ui::Element::id)->state ==
        ui::ControlState{.chosen = true});
  CHECK(std::ranges::find(controls, "board/slate", &ui::Element::id)->state.locked);
}

TEST_CASE("a look stays for the first screen and gives way to the next profile's") {
  Laptop laptop;
  laptop.go(screens::ToSettings{});
  laptop.press("theme/high-contrast");
  const screens::LiveSettings& settings = laptop.window().services().settings;
  laptop.window().login().log_out();
  laptop.give({});
  CHECK(settings.now().theme == Theme::high_contrast);
  laptop.press("guest");
  CHECK(settings.now().theme == Theme::light);
}

TEST_CASE("a theme that version 1.0 stored, or changed, is not taken for the system's") {
  Laptop laptop;
  screens::LiveSettings& settings = laptop.window().services().settings;
  settings.set_system_theme(Theme::dark);
  settings.set({});
  CHECK(settings.colors().theme == Theme::light);

  laptop.go(screens::ToSettings{});
  laptop.press("theme/system");
  profiles::Settings stored = laptop.profile().settings();
  CHECK(stored.theme == Theme::dark);
  stored.theme = Theme::light;
  settings.set(stored);
  CHECK(settings.colors().theme == Theme::light);
}
