// Crashes, failing disks, damaged files and files from later releases.
#include <algorithm>
#include <cerrno>
#include <random>

#include "launcher/profiles/disk.hpp"
#include "launcher/profiles/household.hpp"
#include "support/catch.hpp"
#ifndef _WIN32
#include "launcher/profiles/kills.hpp"
#endif

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
namespace fs = std::filesystem;

namespace {

std::size_t moves_on_disk(const Household& home) {
  const auto game = must(home.store.inspect(guest_id))->saved_game("towers", Mode::computer);
  return game ? game->moves.size() : 0;
}

fs::path game_copy(const Household& home, const std::string& ending) {
  return home.folder_of("Guest") / ("games/towers.computer." + ending);
}

void copy_fixture(const Household& home) {
  fs::copy(PARLOR_SOURCE_DIR "/tests/fixtures/saves/v1", home.root, fs::copy_options::recursive);
}

/// Everything that the household's files hold, as read through the store.
std::string everything_in(const Household& home) {
  const ProfileInfo zoe = home.store.stays_logged_in().value();
  must(home.store.export_profile(zoe.id, home.root / "everything"));
  return bytes_of(home.root / "everything") + encode(Machine{home.store.machine_settings()});
}

std::string flipped(std::string bytes, std::size_t bit) {
  bytes.at(bit / 8) = static_cast<char>(bytes.at(bit / 8) ^ (1 << bit % 8));
  return bytes;
}

}  // namespace

TEST_CASE("the very first write makes two copies and syncs both before and after their renames") {
  const Household home;
  const auto guest = home.open();
  const Disk disk;
  guest->save(game_of("towers", {"a1"}));
  REQUIRE(guest->flush());
#ifdef _WIN32
  // Its renames are written through.
  CHECK(disk.calls() == std::vector<std::string>{"mkdir", "create", "write", "sync", "create",
                                                 "write", "sync", "rename", "rename"});
#else
  CHECK(disk.calls() == std::vector<std::string>{"mkdir", "sync",            //
                                                 "create", "write", "sync",  //
                                                 "create", "write", "sync",  //
                                                 "rename", "rename", "sync"});
#endif
  CHECK(bytes_of(game_copy(home, "save")) == bytes_of(game_copy(home, "spare")));
}

TEST_CASE("a failure at any step of a write leaves a whole save and the next write catches up") {
  for (int step = 0; step < 8 + folder_syncs; ++step) {
    CAPTURE(step);
    const Household home;
    const auto guest = home.open();
    guest->save(game_of("towers", {"a1"}));
    REQUIRE(guest->flush());

    Disk disk;
    disk.fail_after(step, step % 2 == 0 ? ENOSPC : EROFS);
    guest->save(game_of("towers", {"a1", "b2"}));
    CHECK_FALSE(guest->flush());
    CHECK_FALSE(guest->flush());  // Trying again needs the failed step too, even the last.
    CHECK(guest->unsaved());
    CHECK_FALSE(guest->saving());
    CHECK(moves_on_disk(home) == (step < 7 ? 1 : 2));  // step 6 is the first rename
    CHECK(kinds_told(home) == Kinds{Notice::Kind::write_failed});
    CHECK(files_in(home.root).size() == 2);

    disk.mend();
    guest->set_settings({.theme = Theme::dark});
    while (guest->saving()) std::this_thread::yield();
    CHECK_FALSE(guest->unsaved());
    CHECK(moves_on_disk(home) == 2);
    CHECK(kinds_told(home) == Kinds{Notice::Kind::caught_up});
  }
}

TEST_CASE("a result counts once wherever its writes are cut off") {
  bool all_written = false;
  for (int step = 0; !all_written; ++step) {
    CAPTURE(step);
    const Household home;
    SavedGame game = game_of("towers", {"a1"});
    home.open()->save(game);
    game.verdict = Verdict::first;
    {
      Disk disk;
      const auto guest = home.open();
      disk.fail_after(step, EIO);
      guest->save(game);
      all_written = guest->flush();
    }
    const auto guest = home.open();
    const bool over = guest->saved_game("towers", Mode::computer)->verdict == Verdict::first;
    if (!over) guest->save(game);
    CHECK(guest->record("towers").computer == Score{1, 0, 0});
    CHECK(guest->take_new_prizes().size() == 4);
  }
}

TEST_CASE("a saved result that never reached the history is counted at the next login") {
  const Household home;
  home.open()->save(won());
  fs::remove_all(home.folder_of("Guest") / "history");
  home.open()->save(game_of("towers", {}));
  CHECK(home.open()->record("towers").computer == Score{1, 0, 0});
}

TEST_CASE("a failure at any step of an import leaves the whole profile or none") {
  bool imported = false;
  for (int step = 0; !imported; ++step) {
    const Household home;
    {
      Disk disk;
      disk.fail_after(step, ENOSPC);
      imported = static_cast<bool>(home.store.import_profile(
          PARLOR_SOURCE_DIR "/tests/fixtures/saves/v1/zoe.parlor-profile"));
    }
    CHECK((!imported || home.store.list().size() == 1));
    for (const ProfileInfo& profile : home.store.list()) {
      CHECK(home.open(profile.name)->history().size() == 4);
    }
  }
}

TEST_CASE("Guest plays where no folder can be made and is saved once one can") {
  const Household home;
  Disk disk;
  disk.fail_after(0, EROFS);
  const auto guest = must(home.store.open(guest_id));
  guest->save(won());
  CHECK_FALSE(guest->flush());
  CHECK(home.store.take_notices().at(0).text.find("Read-only") != std::string::npos);
  disk.mend();
  CHECK(guest->flush());
  CHECK(moves_on_disk(home) == 3);
  CHECK_FALSE(home.store.open(guest_id));
}

// It forks.
#ifndef _WIN32
TEST_CASE("kills lose no saved move and leave no lock") {
  const KillReport report = kill_repeatedly(40, std::chrono::milliseconds{10});
  CHECK(report.moves_saved > 0);
  CHECK(report.moves_lost == 0);
  CHECK(report.miscounts == 0);
  CHECK(report.notices == 0);
}
#endif

TEST_CASE("any file that is cut short or has a bit flipped is set aside and nothing changes") {
  const Household home;
  copy_fixture(home);
  const std::string before = everything_in(home);
  std::mt19937 random(7);
  for (const auto& [file, bytes] : files_in(home.store.folder())) {
    for (int round = 1; round <= 6; ++round) {
      CAPTURE(file, round);
      const std::string damaged = round % 2 == 0 ? bytes.substr(0, random() % bytes.size())
                                                 : flipped(bytes, random() % (bytes.size() * 8));
      platform::write_atomically(file, damaged);
      CHECK((everything_in(home) == before));
      CHECK(kinds_told(home) == Kinds{Notice::Kind::repaired});
      CHECK((bytes_of(file.string() + ".damaged-" + std::to_string(round)) == damaged));
      CHECK((bytes_of(file) == bytes));
    }
  }
}

TEST_CASE("the envelope notices every flipped bit and every truncation") {
  const std::string bytes = seal(FileKind::game, encode(won()));
  const auto damaged = [](const std::string& it) {
    return check_seal(FileKind::game, it) == Seal::damaged;
  };
  CHECK_FALSE(damaged(bytes));
  for (std::size_t bit = 0; bit < bytes.size() * 8; ++bit) REQUIRE(damaged(flipped(bytes, bit)));
  for (std::size_t size = 0; size < bytes.size(); ++size) REQUIRE(damaged(bytes.substr(0, size)));
}

TEST_CASE("an archive that claims great lengths is refused") {
  const std::string archive = encode(won());
  for (std::size_t at = 0; at + 4 <= archive.size(); ++at) {
    const auto game = decode<SavedGame>(std::string(archive).replace(at, 4, "\xf0\xff\xff\xff"));
    // Only the id, the seed, the times and the letters of a text can take these bytes.
    if (game) CHECK(encode(*game).size() == archive.size());
    CHECK_FALSE(decode<SavedGame>(archive.substr(0, at)));
  }
  CHECK_FALSE(decode<SavedGame>(archive + "x"));
}

TEST_CASE("a file that is huge or of another kind or a folder gives way to the spare") {
  const Household home;
  home.open()->save(game_of("towers", {"a1"}));
  const fs::path file = game_copy(home, "save");
  SECTION("huge") { fs::resize_file(file, std::uintmax_t{8} << 30U); }
  SECTION("another kind") { platform::write_atomically(file, seal(FileKind::machine, "")); }
  SECTION("sealed nonsense") { platform::write_atomically(file, seal(FileKind::game, "?")); }
  SECTION("missing") { fs::remove(file); }
  SECTION("a folder") {
    fs::remove(file);
    fs::create_directory(file);
  }
  CHECK(moves_on_disk(home) == 1);
  CHECK(kinds_told(home) == Kinds{Notice::Kind::repaired});
}

TEST_CASE("damage that comes while a profile is open is not overwritten either") {
  const Household home;
  home.open()->save(game_of("towers", {"a1"}));
  const auto guest = home.open();
  platform::write_atomically(game_copy(home, "save"), "scribble");
  guest->save(game_of("towers", {"a1", "b2"}));
  REQUIRE(guest->flush());
  CHECK(bytes_of(game_copy(home, "save.damaged-1")) == "scribble");
  CHECK(moves_on_disk(home) == 2);
}

TEST_CASE("a profile with every file ruined is kept and harms no other") {
  const Household home;
  copy_fixture(home);
  const Approval approval = must(home.store.guardian().approve("2468"));
  must(home.store.create("Ana", "", approval));
  home.open("Ana")->save(won());
  const auto ruined = files_in(home.folder_of("Zoë"));
  for (const auto& [file, bytes] : ruined) platform::write_atomically(file, "scribble");

  CHECK(home.open("Ana")->record("towers").computer.wins == 1);
  const ProfileInfo recovered = home.store.list().at(1);
  CHECK(recovered.name.starts_with("Recovered"));
  home.open(recovered.name)->save(won());
  CHECK(kinds_told(home) == Kinds(ruined.size() / 2, Notice::Kind::lost));
  for (const auto& [file, bytes] : ruined) {
    CHECK(bytes_of(file.string() + ".damaged-1") == "scribble");
  }
}

TEST_CASE("a file from a newer version is left untouched with a message") {
  const Household fixture;
  copy_fixture(fixture);
  const std::string newer = seal(FileKind::game, "from the future", newest_format + 1);
  for (const auto& [original, bytes] : files_in(fixture.store.folder())) {
    if (original.filename().string().starts_with("guardian")) continue;
    const Household home;
    copy_fixture(home);
    fs::remove(home.store.folder() / "guardian.save");
    fs::remove(home.store.folder() / "guardian.spare");
    const fs::path file = home.root / original.lexically_relative(fixture.root);
    CAPTURE(file);
    platform::write_atomically(file, newer);

    const ProfileInfo zoe = home.store.list().at(0);
    static_cast<void>(home.store.set_machine_settings({}));
    static_cast<void>(home.store.rename(zoe.id, "Ana"));
    if (auto profile = home.store.open(zoe.id)) {
      (*profile)->save(won("towers", hard()));
      (*profile)->save({.game = "rings"});
      (*profile)->set_settings({});
      (*profile)->add_practice({});
      CHECK((*profile)->flush());
    } else {
      CHECK(profile.reason() == zoe.problem);
    }
    CHECK((bytes_of(file) == newer));
    CHECK(kinds_told(home) == Kinds{Notice::Kind::newer});
  }
}
