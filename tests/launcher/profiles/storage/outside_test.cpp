// What sync tools, restores and drives that drop out do to a saves folder.
#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <future>

#include "launcher/profiles/disk.hpp"
#include "launcher/profiles/household.hpp"
#include "profiles/household/rescue.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

using Moves = std::vector<std::string>;

/// Ana's profile on two computers, which have the same files to begin with.
struct TwoComputers {
  explicit TwoComputers(int wins) {
    win(*here.open("Ana"), wins);
    copy_over(here.store.folder(), there.store.folder());
  }

  static void win(Profile& profile, int games) {
    while (games-- > 0) profile.save(won());
  }

  fs::path file_here(const std::string& name) const { return folder / name; }
  fs::path file_there(const std::string& name) const { return there.folder_of("Ana") / name; }
  void bring(const std::string& name) const { copy_over(file_there(name), file_here(name)); }
  void bring_all() const { copy_over(there.store.folder(), here.store.folder()); }

  std::unique_ptr<const Profile> on_disk() const { return must(here.store.inspect(id)); }
  Score score_on_disk() const { return on_disk()->tally().total(); }
  Moves moves_on_disk() const {
    return on_disk()->saved_game("towers", Mode::computer).value().moves;
  }

  template <class Document>
  Document set_aside(const std::string& name) const {
    return decode<Document>(archive_in(bytes_of(file_here(name + ".other-1")))).value();
  }

  Household here;
  Household there;
  const std::string id = must(here.store.create("Ana")).id;
  const fs::path folder = here.folder_of("Ana");
};

SavedGame going_on(SavedGame game, Moves moves) {
  game.moves = std::move(moves);
  return game;
}

bool was_told(const Household& home, Notice::Kind kind) {
  return std::ranges::count(kinds_told(home), kind) == 1;
}

}  // namespace

TEST_CASE("games that arrive while a profile is open are kept with those that it plays") {
  const int before = GENERATE(0, 10, 120, 300);
  const TwoComputers two(before);
  const auto ana = two.here.open("Ana");
  TwoComputers::win(*two.there.open("Ana"), 50);
  two.bring_all();
  ana->save(lost());
  REQUIRE(ana->flush());
  const Score all{before + 50, 1, 0};
  CHECK(ana->tally().total() == all);
  CHECK(two.score_on_disk() == all);
  CHECK(ana->record("towers").rating.value == two.on_disk()->record("towers").rating.value);
  const auto notices = two.here.store.take_notices();
  REQUIRE(notices.size() == 1);
  CHECK(notices[0].text.starts_with("50 games arrived"));
}

TEST_CASE("joined games take their places by the time they were played") {
  TwoComputers two(1);
  const auto ana = two.here.open("Ana");
  two.there.pass(1min);
  two.there.open("Ana")->save(won("elsewhere"));
  two.here.pass(2min);
  ana->save(lost("latest"));
  REQUIRE(ana->flush());
  two.bring("history");
  REQUIRE_FALSE(ana->secure());
  const auto games_of = [](const Profile& profile) {
    Moves games;
    for (const std::size_t index : profile.history().find()) {
      games.push_back(profile.history().summary(index).game);
    }
    return games;
  };
  CHECK(games_of(*ana) == Moves{"latest", "elsewhere", "towers"});
  CHECK(games_of(*two.on_disk()) == games_of(*ana));
  CHECK(ana->history().summary(1).game == "latest");
}

TEST_CASE("a file that arrives in the middle of a write is not written over") {
  const TwoComputers two(1);
  TwoComputers::win(*two.there.open("Ana"), 2);
  const auto ana = two.here.open("Ana");
  Disk disk;
  disk.before_next("sync", [&] { two.bring("history"); });
  ana->save(lost());
  REQUIRE(ana->flush());
  CHECK(two.score_on_disk() == Score{3, 1, 0});
}

TEST_CASE("two whole copies that differ both count whichever is the newer") {
  const TwoComputers two(10);
  TwoComputers::win(*two.there.open("Ana"), 5);
  two.here.open("Ana")->save(lost());
  const std::string copy = GENERATE("history/000001.spare", "history/000001.save");
  two.bring(copy);
  CHECK(two.score_on_disk() == Score{15, 1, 0});
  CHECK((bytes_of(two.file_here(copy)) == bytes_of(two.file_there(copy))));
  two.here.open("Ana");
  fs::remove(two.file_here(copy));
  CHECK(two.score_on_disk() == Score{15, 1, 0});
}

TEST_CASE("a sync tool's conflicted copy joins the history and is left as it is") {
  const TwoComputers two(2);
  TwoComputers::win(*two.there.open("Ana"), 3);
  const fs::path conflict = two.file_here("history/000001.sync-conflict-20260302-ABC.save");
  fs::copy(two.file_there("history/000001.save"), conflict);
  CHECK(two.here.open("Ana")->tally().total().wins == 5);
  CHECK(files_in(two.file_here("history")).size() == 3);
  fs::remove(conflict);
  CHECK(two.score_on_disk().wins == 5);
  CHECK(kinds_told(two.here).empty());
}

TEST_CASE("a game that ended differently elsewhere counts once and the other ending is kept") {
  const TwoComputers two(0);
  SavedGame game = won();
  const auto ana = two.here.open("Ana");
  ana->save(game);
  REQUIRE(ana->flush());
  game.verdict = Verdict::second;
  two.there.open("Ana")->save(game);
  two.bring("history");
  REQUIRE_FALSE(ana->secure());
  CHECK(was_told(two.here, Notice::Kind::set_aside));
  CHECK(two.score_on_disk() == Score{1, 0, 0});
  CHECK(two.set_aside<Volume>("history/000001").entries.at(0).summary.verdict == Verdict::second);
}

TEST_CASE("two volumes too large to be one lose no game") {
  const TwoComputers two(0);
  const auto huge = [](char letter) {
    SavedGame game = won();
    game.players[0] = std::string(std::size_t{5} << 20U, letter);
    return game;
  };
  const auto ana = two.here.open("Ana");
  must(two.there.open("Ana")->import_games({huge('a')}));
  two.bring("history");
  must(ana->import_games({huge('b')}));
  REQUIRE_FALSE(ana->secure());
  CHECK(two.on_disk()->history().size() == 2);
}

TEST_CASE("a volume that a later release takes over is left to it and its games go into another") {
  const TwoComputers two(3);
  const auto ana = two.here.open("Ana");
  const std::string newer = seal(FileKind::history, "from the future", newest_format + 1);
  platform::write_atomically(two.file_here("history/000001.save"), newer);
  ana->save(lost());
  REQUIRE_FALSE(ana->secure());
  CHECK((bytes_of(two.file_here("history/000001.save")) == newer));
  CHECK(two.score_on_disk() == Score{3, 1, 0});
}

TEST_CASE("of two versions of a game under way one goes on and no move is dropped") {
  TwoComputers two(0);
  const SavedGame game = game_of("towers", {"a1"});
  auto ana = two.here.open("Ana");
  ana->save(game);
  REQUIRE(ana->flush());
  const std::string name = "games/towers.computer";
  two.there.pass(1min);
  two.there.open("Ana")->save(going_on(game, {"a1", "b2", "c3"}));

  SECTION("it went further elsewhere") {
    two.bring("games");
    REQUIRE_FALSE(ana->secure());
    CHECK(ana->saved_game("towers", Mode::computer).value().moves.size() == 3);
    ana->save(going_on(game, {"a1", "b2", "c3", "d4"}));
    REQUIRE(ana->flush());
    CHECK(kinds_told(two.here).empty());
  }
  SECTION("it went further elsewhere and the table here plays on from before") {
    two.bring("games");
    if (GENERATE(true, false)) REQUIRE_FALSE(ana->secure());
    ana->save(going_on(game, {"a1", "z9"}));
    REQUIRE(ana->flush());
    CHECK(was_told(two.here, Notice::Kind::set_aside));
    CHECK(two.moves_on_disk() == Moves{"a1", "z9"});
    CHECK(two.set_aside<SavedGame>(name).moves == Moves{"a1", "b2", "c3"});
  }
  SECTION("it is rolled back") {
    ana->save(going_on(game, {"a1", "b2", "c3", "d4"}));
    REQUIRE(ana->flush());
    two.bring("games");
    REQUIRE_FALSE(ana->secure());
    CHECK(two.moves_on_disk().size() == 4);
    CHECK(kinds_told(two.here).empty());
  }
  SECTION("only one copy arrives while it is closed") {
    ana.reset();
    two.bring(name + GENERATE(".save", ".spare"));
    CHECK(two.moves_on_disk().size() == 3);
    CHECK(two.here.open("Ana")->saved_game("towers", Mode::computer).value().moves.size() == 3);
    CHECK(kinds_told(two.here).empty());
  }
  SECTION("another game has its place") {
    ana.reset();
    two.there.open("Ana")->save(game_of("towers", {"x"}));
    two.bring(name + ".spare");
    two.here.open("Ana");
    CHECK(was_told(two.here, Notice::Kind::set_aside));
    CHECK(two.moves_on_disk() == Moves{"x"});
    CHECK(two.set_aside<SavedGame>(name).moves == Moves{"a1"});
  }
}

TEST_CASE("a write that was cut short between the two copies is no conflict") {
  const TwoComputers two(0);
  two.here.open("Ana")->set_settings({.volume_percent = 10});
  two.there.open("Ana")->set_settings({.volume_percent = 20});
  two.bring("settings.save");
  fs::copy(two.file_there("settings.save"), two.file_here("settings.spare.4242.tmp"));
  CHECK(two.here.open("Ana")->settings().volume_percent == 20);
  CHECK(kinds_told(two.here).empty());
  CHECK((bytes_of(two.file_here("settings.spare")) == bytes_of(two.file_there("settings.save"))));
}

TEST_CASE("prizes and practice and play time and choices from two computers are joined") {
  TwoComputers two(0);
  const auto use = [](Profile& ana, Household& home, const std::string& game, Duration time) {
    ana.award({game, "prize", "Prize", "For " + game});
    ana.add_practice({.game = game});
    ana.solve_practice(ana.practice().back().id);
    ana.set_choices(game, {.level = "hard"});
    ana.begin_play(game);
    home.pass(time);
    ana.end_play();
  };
  const auto ana = two.here.open("Ana");
  use(*two.there.open("Ana"), two.there, "rings", 20s);
  two.there.open("Ana")->set_settings({.theme = Theme::dark});
  use(*ana, two.here, "towers", 30s);
  REQUIRE(ana->flush());
  two.bring_all();
  REQUIRE_FALSE(ana->secure());

  const Bundle all = two.on_disk()->bundle();
  CHECK(std::ranges::count(all.prizes.earned, "Prize", &EarnedPrize::name) == 2);
  CHECK(all.practice.solved == 2);
  CHECK(all.play_time.total() == 50s);
  CHECK(all.preferences.choices.size() == 2);
  CHECK(all.preferences.settings.theme == Theme::dark);
  CHECK(kinds_told(two.here).empty());
}

TEST_CASE("settings that were changed on both computers cannot be joined and are set aside") {
  const TwoComputers two(0);
  const auto ana = two.here.open("Ana");
  two.there.open("Ana")->set_settings({.volume_percent = 10});
  two.bring_all();
  ana->set_settings({.volume_percent = 20});
  REQUIRE(ana->flush());
  CHECK(kinds_told(two.here) == Kinds{Notice::Kind::set_aside});
  CHECK(two.on_disk()->settings().volume_percent == 20);
  CHECK(two.set_aside<Preferences>("settings").settings.volume_percent == 10);
}

TEST_CASE("a newer spare of a name is used and the older is kept") {
  const TwoComputers two(0);
  must(two.there.store.rename(two.id, "Anabel"));
  const fs::path spare = two.file_here("identity.spare");
  copy_over(two.there.folder_of("Anabel") / "identity.spare", spare);
  last_write_time(spare, last_write_time(spare) + 1h);
  CHECK(two.here.store.list().at(0).name == "Anabel");
  CHECK(two.here.store.list().at(0).name == "Anabel");
  CHECK(kinds_told(two.here) == Kinds{Notice::Kind::set_aside});
  CHECK(two.set_aside<Identity>("identity").name == "Ana");
}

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
  fs::remove_all(two.here.store.folder());
  two.bring_all();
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
  CHECK_THAT(two.here.store.take_notices().at(0).text, parlor::test::mentions(name));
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
    CHECK(fs::status(last_resort.parent_path()).permissions() == fs::perms::owner_all);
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
