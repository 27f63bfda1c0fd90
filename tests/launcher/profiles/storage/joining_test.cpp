// What sync tools and restores bring into a saves folder.
#include <future>

#include "launcher/profiles/disk.hpp"
#include "launcher/profiles/storage/two_computers.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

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

TEST_CASE("variations written on two computers are joined and travel with an export") {
  const TwoComputers two(1);
  const Note ours{1, Note::Kind::variation, "a2"};
  const Note theirs{1, Note::Kind::variation, "a3"};
  const auto ana = two.here.open("Ana");
  const std::uint64_t game = ana->history().summary(0).id;
  two.there.open("Ana")->set_margin(game, {.variations = {{theirs}}});
  two.bring_all();
  ana->set_margin(game, {.variations = {{ours}}});
  REQUIRE(ana->flush());
  CHECK(two.on_disk()->history().game(0)->notes == std::vector{ours, theirs});
  CHECK(decode<Bundle>(encode(ana->bundle())).value().margins.by_game ==
        ana->history().margins().by_game);
}

TEST_CASE("puzzles tried on two computers are joined and travel with an export") {
  const TwoComputers two(1);
  const PuzzleAttempt missed{.at = Time(std::chrono::hours(1)), .difficulty = 1};
  const PuzzleAttempt solved{.at = Time(std::chrono::hours(2)), .difficulty = 1, .solved = true};
  const auto ana = two.here.open("Ana");
  {
    const auto there = two.there.open("Ana");
    there->note_attempt("towers", 7, solved);
    there->note_attempt("towers", 8, missed);
    there->keep_puzzle("towers", "theirs");
  }
  two.bring_all();
  ana->note_attempt("towers", 7, missed);
  ana->keep_puzzle("towers", "ours");
  REQUIRE(ana->flush());
  const PuzzleLog log = two.on_disk()->puzzle_log();
  CHECK(log.of("towers").attempts.size() == 2);
  CHECK(log.of("towers").attempts.at(7).solved);
  CHECK(log.of("towers").found == std::vector<std::string>{"ours", "theirs"});
  CHECK(decode<Bundle>(encode(ana->bundle())).value().puzzles.by_game == log.by_game);
}
