// Play that cannot be saved where it belongs.
#include <cerrno>
#include <fstream>
#include <future>

#include "launcher/profiles/disk.hpp"
#include "launcher/profiles/storage/two_computers.hpp"
#include "profiles/household/rescue.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

TEST_CASE("play that cannot be saved is named but a mere look at a read-only folder is not") {
  TwoComputers two(1);
  Disk disk;
  disk.fail_after(0, EROFS);
  const auto ana = two.here.open("Ana");
  ana->begin_play("towers");
  two.here.pass(10s);
  CHECK_FALSE(ana->secure());
  ana->save(game_of("towers", {"a1"}));
  CHECK(ana->secure() == "Read-only file system");
  disk.mend();
  CHECK_FALSE(ana->secure());

  platform::write_atomically(two.file_here("games/towers.computer.save"),
                             seal(FileKind::game, "from the future", newest_format + 1));
  ana->save(game_of("towers", {"b2"}));
  CHECK(ana->secure() == "the saved game is from a newer version of Parlor");
}

TEST_CASE("a drive that never answers does not keep a profile from closing") {
  const Household home;
  const Store store(home.store.folder(), {.patience = 20ms});
  auto guest = must(store.open(guest_id));
  std::promise<void> answer;
  Disk disk;
  disk.before_next("mkdir", [answered = answer.get_future().share()] { answered.wait(); });
  guest->save(won());
  CHECK(guest->secure() == "the drive does not answer");
  guest.reset();
  answer.set_value();
  // The write that was left behind holds the lock until it has ended.
  static_cast<void>(platform::FolderLock::take(home.folder_of("Guest")));
  CHECK(home.open()->tally().total().wins == 1);
}

TEST_CASE("a rescue copy goes to the first place that takes it and comes back to its own profile") {
  const TwoComputers two(2);
  const fs::path root = two.here.root;
  std::ofstream(root / "blocked") << "in the way";
  const Rescue::Places places{{root / "blocked/rescued", root / "rescued"}, root};
  Rescue rescue(two.here.store.folder(), places);
  fs::path copy;
  {
    Disk disk;
    auto ana = two.here.open("Ana");
    fs::rename(two.here.store.folder(), root / "drive");
    std::ofstream(two.here.store.folder()) << "in the way";
    ana->save(lost());
    ana->save(game_of("towers", {"a1"}));
    copy = must(rescue.keep(*ana));
    CHECK(copy.parent_path() == root / "rescued");
    const fs::path last_resort = must(Rescue("", {{root / "blocked"}, root}).keep(*ana));
#ifndef _WIN32
    CHECK(fs::status(last_resort.parent_path()).permissions() == fs::perms::owner_all);
#endif
    disk.fail_after(0, ENOSPC);
    CHECK_THAT(rescue.keep(*ana).reason(), parlor::test::mentions("No space"));
  }
  fs::remove(two.here.store.folder());
  fs::rename(root / "drive", two.here.store.folder());
  CHECK_FALSE(rescue.bring_back(*two.here.open()));
  CHECK_FALSE(Rescue(two.there.store.folder(), places).bring_back(*two.there.open("Ana")));
  {
    // While the folder still cannot be written, each copy takes the place of the one before.
    Disk disk;
    const auto ana = two.here.open("Ana");
    disk.fail_after(0, EROFS);
    REQUIRE(rescue.bring_back(*ana));
    CHECK(fs::exists(copy));
    disk.mend();
    copy = must(rescue.keep(*ana));
    CHECK(files_in(root / "rescued").size() == 1);
    disk.fail_after(0, EROFS);
  }
  CHECK(two.score_on_disk() == Score{2, 0, 0});
  CHECK(rescue.bring_back(*two.here.open("Ana")));
  CHECK(two.score_on_disk() == Score{2, 1, 0});
  CHECK(two.moves_on_disk() == Moves{"a1"});
  CHECK_FALSE(fs::exists(copy));
}
