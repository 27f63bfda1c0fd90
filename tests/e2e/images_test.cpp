// A game that draws with images, as the player and its author see it.
#include <algorithm>

#include "e2e/launcher.hpp"
#include "launcher/plugin/workbench.hpp"
#include "media/paint/codecs.hpp"
#include "support/system.hpp"

using parlor::test::mentions;

namespace {

const std::string illustrated_games = parlor::test::tested_build / "tests/illustrated";

/// How many pixels of a screenshot have the very colour of cross.svg.
int cross_pixels(const std::filesystem::path& screenshot) {
  parlor::media::Picture picture(1100, 720);
  REQUIRE(decode_image(parlor::test::bytes_of(screenshot), picture.pixels()) ==
          parlor::media::Decoding::done);
  const parlor::media::Pixel* const first = picture.row(0);
  return static_cast<int>(std::count(first, picture.row(picture.height()), 0xffd6336c));
}

}  // namespace

TEST_CASE("a script's line ends with the images there and its screenshots repeat") {
  std::vector<std::string> shots;
  for (int run = 0; run < 2; ++run) {
    const e2e::Home home;
    const auto shot = [&](const std::string& name) {
      return "screenshot " + (home.path() / name).string() + '\n';
    };
    const std::string script = shot("empty") + "click b2\nadvance 100\n" + shot("growing") +
                               "advance 1000\n" + shot("grown");
    REQUIRE(
        home.run({"play", "illustrated", "--plugins", illustrated_games, "--script", "-"}, script)
            .status == 0);
    CHECK(cross_pixels(home.path() / "empty") == 0);
    CHECK(cross_pixels(home.path() / "growing") > 0);
    CHECK(cross_pixels(home.path() / "grown") > cross_pixels(home.path() / "growing"));
    shots.push_back(parlor::test::bytes_of(home.path() / "growing"));
  }
  CHECK((shots[0] == shots[1]));
}

TEST_CASE("images that cannot be shown are named once and play goes on") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "blemished", "--plugins", illustrated_games});
  CHECK_THAT(parlor.dump().notice,
             mentions("\"torn.svg\" cannot be shown: it is broken") &&
                 mentions("\"wide.png\" cannot be shown: it is over 4,096 pixels") &&
                 mentions("\"absent.svg\" cannot be shown: it is missing"));
  const e2e::Dump later =
      parlor.send("wait").click("Dismiss").play("b2 a1").send("resize 900 600").settle();
  CHECK(later.moves == e2e::Words{"b2", "a1"});
  CHECK_FALSE(later.shows("cannot be shown"));
  CHECK_FALSE(parlor.click("Exit").send("resize 1900 1400").settle().shows("cannot be shown"));
}

TEST_CASE("a card has its images and names those that fail") {
  const e2e::Home home;
  e2e::Launcher parlor(home, {"play", "connect4", "--plugins", illustrated_games});
  parlor.click("Exit").send("resize 1900 1400");
  CHECK_THAT(parlor.settle().notice, mentions("\"torn.svg\" of Blemished cannot be shown"));
  parlor.send("screenshot " + (home.path() / "home").string()).dump();
  CHECK(cross_pixels(home.path() / "home") > 100);
}

TEST_CASE("check names every image that cannot be shown") {
  const e2e::Home home;
  CHECK(home.run({"check", "--quick", parlor::test::built_game("tests/illustrated/illustrated")})
            .status == 0);
  const e2e::Finished failed =
      home.run({"check", "--quick", parlor::test::built_game("tests/illustrated/blemished")});
  CHECK(failed.status == 1);
  CHECK_THAT(failed.out, mentions("FAILED  images can be shown") &&
                             mentions("it has no image \"absent.svg\"") &&
                             mentions("\"torn.svg\" cannot be shown: it is broken") &&
                             mentions("\"wide.png\" cannot be shown: it is over 4,096 pixels"));
}
