// Games into a history, through its list, and out again.
#include <cerrno>

#include "launcher/play/parlour.hpp"
#include "launcher/profiles/disk.hpp"
#include "platform/paths.hpp"
#include "play/game_list.hpp"
#include "play/records/export.hpp"
#include "play/records/importer.hpp"
#include "play/records/typed_path.hpp"

using namespace parlor;
using namespace parlor::play;
using namespace parlor::test;

TEST_CASE("imported games go to the game that they are of and problems name their file") {
  Parlour parlour("connect4");
  parlour.install("othello", bytes_of(built_game("plugins/othello")));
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

TEST_CASE("an import reports its doubts and adds no game twice") {
  Parlour parlour("connect4");
  const auto file = parlour.bench().put("club.txt", "4453 4\n\n1212\n");
  for (const std::size_t known : {0U, 2U}) {
    Importer importer(parlour.room(), "connect4", [] {});
    importer.read(file);
    parlour.post.deliver_all();
    CHECK(importer.kept() == 2 - known);
    CHECK(importer.known() == known);
    CHECK_THAT(importer.problems().at(0), mentions("club.txt: Connect4 game 1, move 3 (ply 5)"));
    CHECK(parlour.profile->history().size() == 2);
  }
}

TEST_CASE("an import that fills the disk says how many games it saved") {
  Parlour parlour("connect4");
  std::string games;
  for (int count = 0; count < 2500; ++count) games += "4453\n";
  const auto file = parlour.bench().put("club.txt", games);
  Importer importer(parlour.room(), "connect4", [] {});
  Disk disk;
  disk.fail_after(60, ENOSPC);
  importer.read(file);
  parlour.post.deliver_all();
  const auto on_disk = parlour.household.store.inspect(profiles::guest_id);
  REQUIRE(on_disk);
  const std::size_t saved = (*on_disk)->history().size();
  CHECK(saved > 0);
  CHECK(importer.kept() == saved);
  CHECK_THAT(importer.problems().at(0),
             mentions("Only " + std::to_string(saved) + " games of 2,500"));
}

TEST_CASE("a cancelled import keeps nothing and reports nothing") {
  Parlour parlour("connect4");
  std::string games;
  while (games.size() < (std::size_t{30} << 20U))
    games += "4453221\n4453221\n\n                  \n";
  int finished = 0;
  std::optional<Importer> importer;
  importer.emplace(parlour.room(), "connect4", [&] { ++finished; });
  importer->read(parlour.bench().put("long.txt", games));
  importer.reset();
  parlour.post.deliver_all();
  CHECK(finished == 0);
  CHECK(parlour.profile->history().size() == 0);
}

TEST_CASE("an empty paste in History suggests dropping the file") {
  Parlour parlour("connect4");
  Importer importer(parlour.room(), "connect4", [] {});
  importer.read(std::string());
  CHECK_THAT(importer.problems().at(0), mentions("drop its file"));
}

TEST_CASE("an export leaves out the games of a missing plugin and says so") {
  Parlour parlour("connect4");
  REQUIRE(parlour.profile->import_games(
      {{.game = "towers"}, {.game = "connect4", .moves = {"4", "5"}}, {.game = "towers"}}));
  const auto& history = parlour.profile->history();
  const auto written = write_games(parlour.games.catalog(), Excerpt(history, {0, 1, 2}), {}, {});
  REQUIRE(written);
  REQUIRE(written->files.size() == 1);
  CHECK_THAT(written->files[0].text, mentions("4 5"));
  CHECK_THAT(written->omissions.at(0), mentions("2 games of towers were left out."));
  CHECK_FALSE(write_games(parlour.games.catalog(), Excerpt(history, {0, 2}), {}, {}));
}

TEST_CASE("a file URL is the path that it spells") {
  CHECK(typed_path("file:///home/ann/my%20games%C3%A9.pdn\r\n") == "/home/ann/my gamesé.pdn");
  CHECK(typed_path("FILE://localhost/a%2") == "/a%2");
  CHECK(typed_path("file:/a%00b") == "/a%00b");
  CHECK(typed_path("/home/ann/100%20") == "/home/ann/100%20");
}

#ifdef __linux__
TEST_CASE("the folder for downloads is the one that the desktop names") {
  const Workbench bench;
  const auto folder_by = [&](const std::string& list) {
    return platform::downloads_folder("/home/ann",
                                      bench.put("config/user-dirs.dirs", list).parent_path());
  };
  CHECK(
      folder_by("XDG_DESKTOP_DIR=\"$HOME/Bureau\"\nXDG_DOWNLOAD_DIR=\"$HOME/Télé \\\"x\\\"\"\n") ==
      "/home/ann/Télé \"x\"");
  CHECK(folder_by("XDG_DOWNLOAD_DIR=\"/data/in\"") == "/data/in");
  CHECK(folder_by("# XDG_DOWNLOAD_DIR=\"/data/in\"") == "/home/ann/Downloads");
  CHECK(platform::downloads_folder("/home/ann", bench / "none") == "/home/ann/Downloads");
}
#endif

TEST_CASE("an export never replaces a file") {
  Parlour parlour("connect4");
  const Excerpt game(profiles::SavedGame{.game = "connect4", .moves = {"4", "5"}});
  const auto files = write_games(parlour.games.catalog(), game, {}, {});
  const auto taken = parlour.bench().put("out/connect4-games.txt", "mine");
  CHECK(*save_files(taken.parent_path(), files->files) == Moves{"connect4-games-2.txt"});
  CHECK(bytes_of(taken) == "mine");
  CHECK_THAT(bytes_of(taken.parent_path() / "connect4-games-2.txt"), mentions("4 5"));
}
