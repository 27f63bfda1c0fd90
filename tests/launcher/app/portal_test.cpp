// The system's file chooser and theme, from the window's controls to a mock desktop portal.
#include "launcher/app/portal.hpp"

#include "launcher/app/laptop.hpp"

using namespace parlor;
using test::Laptop;
using test::MockPortal;

namespace {

const Laptop::Setup on_a_desktop{.asks_system = true};

void step_until(Laptop& laptop, const std::function<bool()>& done) {
  for (int tries = 0; tries < 3000 && !done(); ++tries) {
    laptop.window().sleep(std::chrono::milliseconds(10));
    laptop.window().step();
  }
  REQUIRE(done());
}

void await_theme(Laptop& laptop, Theme theme) {
  step_until(laptop, [&] { return laptop.window().services().settings.colors().theme == theme; });
}

/// Without waiting for what it starts.
void press_and_go_on(Laptop& laptop, const std::string& id) {
  const Point place = laptop.window().locate_control(id).value();
  laptop.window().handle({media::Input::Kind::pointer_down, place});
  laptop.window().handle({media::Input::Kind::pointer_up, place});
}

bool offers(const screens::Description& description, const std::string& id) {
  return std::ranges::count(description.controls, id, &ui::Element::id) > 0;
}

}  // namespace

TEST_CASE("games and profiles go in and out through the system's file chooser") {
  const test::PrivateBus bus;
  MockPortal portal;
  const test::Workbench files;
  const std::string folder = files / "";
  Laptop laptop(on_a_desktop);

  std::ofstream(files / "Zoë's 100%.txt") << "4 4 5 5 6 6 7\n";
  laptop.go(screens::ToImport{"connect4"});
  portal.respond_with({{1}});
  CHECK(laptop.press("browse").screen == "import");
  portal.respond_with({{0, "file://" + folder + "Zo%C3%AB's%20100%25.txt"}});
  CHECK(laptop.press("open").notice == "Imported 1 game.");
  CHECK(portal.asked() ==
        MockPortal::Asked{{"method", "OpenFile"}, {"title", "Import games"}, {"modal", "false"}});

  std::filesystem::create_directory(files / "out");
  portal.respond_with({{0, "file://" + folder + "out"}});
  laptop.go(screens::ToHistory{});
  laptop.press("export");
  laptop.press("browse");
  CHECK(portal.asked().at("directory") == "true");
  laptop.press("save");
  CHECK_FALSE(is_empty(files / "out"));

  portal.respond_with({{0, "file://" + folder + "me.parlor"}});
  laptop.go(screens::ToProfile{});
  laptop.press("export");
  laptop.press("browse");
  CHECK(portal.asked().at("method") == "SaveFile");
  CHECK_THAT(portal.asked().at("current_name"), test::mentions("Zoë"));
  CHECK(portal.asked().at("current_folder").ends_with('\0'));
  CHECK(profiles::read_export(files / "me.parlor"));

  std::ofstream(files / "letter.so") << "Dear Zoë";
  portal.respond_with({{0, "file://" + folder + "letter.so"}});
  laptop.go(screens::ToPlugins{});
  CHECK_THAT(laptop.press("add").notice, test::mentions("\"letter.so\" was not added"));
}

TEST_CASE("the window goes on under an open chooser, which goes with its dialog") {
  const test::PrivateBus bus;
  std::optional<MockPortal> portal(std::in_place);
  Laptop laptop(on_a_desktop);
  laptop.go(screens::ToImport{});
  press_and_go_on(laptop, "browse");
  step_until(laptop, [&] { return portal->dialog_open(); });
  CHECK(laptop.press("cancel").screen != "import");
  step_until(laptop, [&] { return !portal->dialog_open(); });

  laptop.go(screens::ToPlugins{});
  press_and_go_on(laptop, "add");
  step_until(laptop, [&] { return portal->dialog_open(); });
  portal.reset();
  CHECK(offers(laptop.give({}), "file"));
}

TEST_CASE("the path is typed where there is no chooser, and a script never asks for one") {
  const test::PrivateBus bus;
  {
    Laptop laptop(on_a_desktop);
    laptop.go(screens::ToImport{});
    CHECK_THAT(laptop.press("browse").texts, Catch::Matchers::VectorContains<std::string>(
                                                 "No file chooser answered. Type the path."));
  }
  MockPortal portal;
  portal.set("color-scheme", 1);
  Laptop laptop;
  CHECK_FALSE(offers(laptop.go(screens::ToImport{}), "browse"));
  laptop.press("cancel");
  laptop.go(screens::ToPlugins{});
  laptop.press("add");
  laptop.give({{.kind = media::Input::Kind::text, .text = "/no/such/game.so"}});
  CHECK(laptop.press("submit").notice == "There is no such file.");
  CHECK(portal.asked().empty());
  CHECK(laptop.window().services().settings.colors().theme == Theme::light);
}

TEST_CASE("a new profile follows the system's theme as it changes, until one is chosen") {
  const test::PrivateBus bus;
  Laptop laptop(on_a_desktop);
  laptop.go(screens::ToSettings{});
  MockPortal portal;
  portal.set("color-scheme", 1);
  await_theme(laptop, Theme::dark);
  portal.set("contrast", 1);
  await_theme(laptop, Theme::high_contrast);
  portal.set("contrast", 0);
  await_theme(laptop, Theme::dark);

  const screens::LiveSettings& settings = laptop.window().services().settings;
  laptop.press("theme/dark");
  portal.set("color-scheme", 2);
  step_until(laptop, [&] { return settings.system_theme() == Theme::light; });
  CHECK(settings.colors().theme == Theme::dark);
  laptop.press("theme/system");
  CHECK(settings.colors().theme == Theme::light);
}
