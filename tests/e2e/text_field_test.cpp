// Editing text, in the form that creates a profile.
#include <algorithm>

#include "e2e/launcher.hpp"
#include "support/catch.hpp"

using namespace e2e;

namespace {

bool holds(Launcher& parlor, const std::string& text) {
  const Words texts = parlor.dump().texts;
  UNSCOPED_INFO(Catch::Detail::stringify(texts));
  return std::ranges::count(texts, text) > 0;
}

}  // namespace

TEST_CASE("whole characters are shown and deleted") {
  const Home home;
  Launcher parlor(home);
  parlor.click("Create profile");
  CHECK(holds(parlor.type("Zoe\u0308"), "Zoe\u0308"));
  CHECK(holds(parlor.key("Backspace"), "Zo"));
  CHECK(holds(parlor.type("\u00eb太郎").key("Backspace"), "Zo\u00eb太"));
  CHECK(holds(parlor.key("Left").key("Left").key("Delete"), "Zo太"));
  CHECK(holds(parlor.key("Home").type("a").key("End").type("z"), "aZo太z"));
}

TEST_CASE("shortcuts select and copy and paste and type nothing") {
  const Home home;
  Launcher parlor(home);
  parlor.click("Create profile").type("太郎");
  CHECK(holds(parlor.key("Ctrl+A").key("Ctrl+C").key("End").key("Ctrl+V"), "太郎太郎"));
  CHECK(holds(parlor.key("Shift+Left").key("Ctrl+X").key("Home").key("Ctrl+V"), "郎太郎太"));
  CHECK(holds(parlor.key("Ctrl+A").type("Zoë"), "Zoë"));
  CHECK(parlor.key("Return").dump().profile == "Zoë");
}

TEST_CASE("a password is masked and cannot be copied") {
  const Home home;
  Launcher parlor(home);
  parlor.click("Create profile").type("Al").key("Ctrl+A").key("Ctrl+C");
  CHECK(holds(parlor.key("Tab").type("se\u0301same"), "••••••"));
  parlor.key("Ctrl+A").key("Ctrl+C").key("Shift+Tab").key("End").key("Ctrl+V");
  CHECK(holds(parlor, "AlAl"));
}
