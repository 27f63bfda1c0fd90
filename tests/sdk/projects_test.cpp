// The templates and the example games, through the built program.
#include "launcher/plugin/workbench.hpp"

using namespace parlor::test;

TEST_CASE("each template makes a short game under the id that was asked for") {
  using Kind = std::pair<std::string, std::string>;
  const auto [kind, member] =
      GENERATE(Kind{"basic", "full_line"}, Kind{"dice", "roll_due"}, Kind{"solo", "one_player"});
  const Workbench bench;
  REQUIRE(bench.run("parlor new guinea-pig --template " + kind).status == 0);
  const std::string game = bytes_of(bench / "guinea-pig/game.hpp");
  CHECK_THAT(game, mentions(member) && mentions("\"guinea-pig\"") && mentions("\"Guinea pig\""));
  CHECK(std::ranges::count(game, '\n') <= 140);
  CHECK_THAT(bytes_of(bench / "guinea-pig/CMakeLists.txt"),
             mentions("parlor_add_game(guinea-pig "));
}

TEST_CASE("an unknown template is refused with those that there are") {
  const Workbench bench;
  const Ran ran = bench.run("parlor new snap --template cards");
  CHECK(ran.status != 0);
  CHECK_THAT(ran.error, mentions("dice") && mentions("solo"));
  CHECK_FALSE(exists(bench / "snap"));
}

TEST_CASE("a move of three clicks needs only its steps and is listed by its shown name") {
  const Workbench bench;
  bench.put("games/amazons.so", bytes_of(built_game("tests/examples/amazons")));
  const Ran ran = bench.run(
      "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy parlor play amazons --mode two-players "
      "--saves saves --plugins games --script -",
      "click d1\nclick d7\nclick g7\ndump\n");
  CHECK_THAT(ran.out, mentions("[\"d1-d7/g7\"]") && mentions("d7×g7 (d1)"));
}
