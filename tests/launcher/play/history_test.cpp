// Games into a history, through its list, and out again.
#include "launcher/play/parlour.hpp"
#include "play/game_list.hpp"
#include "play/records/export.hpp"
#include "play/records/importer.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;

TEST_CASE("imported games go to the game that they are of and problems name their file") {
  Parlour parlour("connect4");
  parlour.install("othello", bytes_of(build_folder / "plugins/othello.so"));
  int finished = 0;
  Importer importer(parlour.room(), "connect4", [&] { ++finished; });
  importer.read(parlour.bench().put("club.txt", "f5d6c3\n\nf5f5\n"));
  importer.read(std::string("4453"));
  CHECK(importer.working());
  parlour.post.deliver_all();

  CHECK(finished == 1);
  CHECK(importer.kept() == 2);
  REQUIRE(importer.problems().size() == 1);
  CHECK(importer.problems()[0].starts_with("club.txt: Othello game 2"));
  CHECK(parlour.profile->history().summary(0).game == "othello");
  CHECK(parlour.profile->history().summary(1).game == "connect4");
}

TEST_CASE("a list drops a filter that would hide the game that has just arrived") {
  Parlour parlour("connect4");
  REQUIRE(parlour.profile->import_games({{.game = "connect4"}, {.game = "othello"}}));
  GameList list(parlour.profile->history());
  CHECK(list.update());
  CHECK_FALSE(list.update());
  list.set_filter({"connect4"});
  REQUIRE(parlour.profile->import_games({{.game = "connect4", .moves = {"4"}}}));
  list.update();
  CHECK(list.rows() == std::vector<std::size_t>{2, 0});
  CHECK(list.chosen()->moves == Moves{"4"});

  REQUIRE(parlour.profile->import_games({{.game = "othello"}}));
  list.update();
  CHECK(list.rows() == std::vector<std::size_t>{3, 2, 1, 0});
}

TEST_CASE("an export never replaces a file") {
  Parlour parlour("connect4");
  const Excerpt game(profiles::SavedGame{.game = "connect4", .moves = {"4", "5"}});
  const auto files = write_games(parlour.games.catalog(), game, {}, {});
  const auto taken = parlour.bench().put("out/connect4-games.txt", "mine");
  CHECK(*save_files(taken.parent_path(), *files) == Moves{"connect4-games-2.txt"});
  CHECK(bytes_of(taken) == "mine");
  CHECK_THAT(bytes_of(taken.parent_path() / "connect4-games-2.txt"), mentions("4 5"));
}
