// Files that vanish or are taken over, and drives that drop out.
#include <array>
#include <fstream>

#include "launcher/profiles/storage/two_computers.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

TEST_CASE("whatever vanishes during play is written again with a word") {
  const TwoComputers two(300);
  const Store& store = two.here.store;
  must(store.set_password(two.id, "sesame"));
  must(store.set_stays_logged_in(two.id));
  must(store.guardian().set_limits(two.id, {.allowance = 1h},
                                   must(store.guardian().set_pin("2468"))));
  const auto ana = two.here.open("Ana");
  ana->set_settings({.theme = Theme::dark});
  ana->add_practice({.game = "towers"});
  ana->save(game_of("rings", {"x"}));
  REQUIRE(ana->flush());

  const std::array folders{store.folder(), two.folder, two.folder / "history"};
  fs::remove_all(folders.at(GENERATE(0, 1, 2)));
  ana->refresh();
  CHECK(ana->limits().allowance == 1h);
  ana->save(lost());
  REQUIRE(ana->flush());
  CHECK(kinds_told(two.here) == Kinds{Notice::Kind::rewritten});
  CHECK((encode(two.on_disk()->bundle()) == encode(ana->bundle())));
  CHECK(two.score_on_disk() == Score{300, 1, 0});
  CHECK(store.stays_logged_in().value().name == "Ana");
  CHECK(store.guardian().limits(two.id).allowance == 1h);
  CHECK_FALSE(store.open(two.id));
}

TEST_CASE("a folder that vanishes after the last move is written again at the close") {
  const TwoComputers two(3);
  auto ana = two.here.open("Ana");
  fs::remove_all(two.here.store.folder());
  ana.reset();
  CHECK(two.here.open("Ana")->tally().total().wins == 3);
}

TEST_CASE("what is written again is the name that the profile has now") {
  const TwoComputers two(0);
  const auto ana = two.here.open("Ana");
  must(two.here.store.rename(two.id, "Anabel"));
  ana->refresh();
  REQUIRE(ana->flush());
  fs::remove_all(two.here.store.folder());
  REQUIRE_FALSE(ana->secure());
  CHECK(two.here.store.list().at(0).name == "Anabel");
}

TEST_CASE("a drive that drops out and returns gets the games that were played meanwhile") {
  const TwoComputers two(5);
  const fs::path saves = two.here.store.folder();
  const auto ana = two.here.open("Ana");
  fs::rename(saves, two.here.root / "drive");
  // Its mount point is either left bare, or cannot be written.
  const bool writable = GENERATE(true, false);
  if (!writable) std::ofstream(saves) << "in the way";
  ana->save(lost());
  ana->save(game_of("towers", {"a1"}));
  CHECK(ana->secure().has_value() == !writable);

  fs::remove_all(saves);
  fs::rename(two.here.root / "drive", saves);
  CHECK_FALSE(ana->secure());
  CHECK(two.score_on_disk() == Score{5, 1, 0});
  CHECK(two.moves_on_disk() == Moves{"a1"});
}

TEST_CASE("a folder that another launcher has taken over is not written until it is free") {
  const TwoComputers two(1);
  const auto ana = two.here.open("Ana");
  // The new folder is made first, so that it cannot be given the number of the old.
  fs::rename(two.here.store.folder(), two.here.root / "old");
  two.bring_all();
  fs::remove_all(two.here.root / "old");
  auto second = two.here.open("Ana");
  ana->save(lost());
  CHECK(ana->secure() == "Device or resource busy");
  second->save(won());
  second.reset();
  CHECK_FALSE(ana->secure());
  CHECK(two.score_on_disk() == Score{2, 1, 0});
}

TEST_CASE("deleting the guardian's files resets the PIN even while a profile is open") {
  const Household home;
  must(home.store.create("Ana"));
  must(home.store.guardian().set_pin("2468"));
  const auto ana = home.open("Ana");
  fs::remove(home.store.folder() / "guardian.save");
  fs::remove(home.store.folder() / "guardian.spare");
  REQUIRE_FALSE(ana->secure());
  CHECK_FALSE(home.store.guardian().has_pin());
}

TEST_CASE(
    "a volume that is missing is told of until the next login and counts again if it returns") {
  const auto [games, volume, left] = GENERATE(table<int, std::string, int>(
      {{300, "000001", 172}, {300, "000002", 172}, {300, "000003", 256}, {5, "000001", 0}}));
  const std::string name = "history/" + volume;
  const TwoComputers two(games);
  two.here.open("Ana")->save(game_of("towers", {}));
  // Version 1.0 kept no index, without which the last of several cannot be missed.
  const bool indexed = volume == "000003" || GENERATE(true, false);
  for (const std::string ending : {".save", ".spare"}) {
    fs::remove(two.file_here(name + ending));
    if (!indexed) fs::remove(two.file_here("history-index" + ending));
  }
  CHECK(two.score_on_disk().wins == left);
  CHECK_THAT(two.here.store.take_notices().at(0).text,
             parlor::test::mentions((fs::path("history") / volume).string()));
  two.here.open("Ana")->save(lost());
  CHECK(kinds_told(two.here) == Kinds{Notice::Kind::lost});
  two.here.open("Ana");
  CHECK(kinds_told(two.here).empty());

  for (const std::string ending : {".save", ".spare"}) two.bring(name + ending);
  CHECK(two.score_on_disk() == Score{games, 1, 0});
}

TEST_CASE("the hidden files of other programs are neither told of nor touched") {
  const TwoComputers two(1);
  for (const char* name :
       {"._identity.save", "games/._towers.computer.save", "history/._000001.save",
        "games/.DS_Store", "history/.syncthing.000002.save.tmp", "../.DS_Store"}) {
    std::ofstream(two.file_here(name)) << "not Parlor's";
  }
  const auto before = files_in(two.here.root);
  CHECK(two.here.open("Ana")->tally().total().wins == 1);
  CHECK(kinds_told(two.here).empty());
  CHECK((files_in(two.here.root) == before));
}
