// Format 2: what it holds, and that only the files that need it are stamped with it.
#include "launcher/profiles/household.hpp"
#include "profiles/storage/bundle.hpp"
#include "support/mentions.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

int version_stamped_on(const fs::path& file) { return bytes_of(file).at(8); }

SavedGame game_against(const Occupant& opponent, std::vector<std::string> moves) {
  SavedGame game{.game = "towers", .moves = std::move(moves)};
  game.particulars.occupants[1] = opponent;
  return game;
}

}  // namespace

TEST_CASE("what version 1 can hold is written as version 1.0 wrote it") {
  const fs::path fixtures = PARLOR_SOURCE_DIR "/tests/fixtures/saves/v1";
  Household home;
  const std::string id = must(home.store.import_profile(fixtures / "zoe.parlor-profile")).id;
  must(write_bundle(home.root / "again", must(read_bundle(fixtures / "zoe.parlor-profile"))));
  CHECK((bytes_of(home.root / "again") == bytes_of(fixtures / "zoe.parlor-profile")));

  must(home.store.rename(id, "Ana"));
  home.open("Ana")->save(won());
  const Guardian guardian = home.store.guardian();
  must(guardian.set_limits(id, {.allowance = 1h, .extras = {{"weekend", "120"}}},
                           must(guardian.set_pin("2468"))));
  CHECK(guardian.limits(id).extras == Extras{{"weekend", "120"}});
  for (const auto& [file, bytes] : files_in(home.root)) CHECK(version_stamped_on(file) == 1);
}

TEST_CASE("each thing that format 2 adds survives the disk and an export and raises the version") {
  SavedGame game = lost();
  Particulars& more = game.particulars;
  SECTION("occupants") {
    more.occupants = {{{Occupant::Kind::profile, "0123"}, {Occupant::Kind::visitor, "toga"}}};
  }
  SECTION("the ending") { more.ending = EndingKind::resignation; }
  SECTION("unrated") { more.unrated = true; }
  SECTION("clock settings") { more.clock_settings = {{{5min, 3s}, {1min, 0s}}}; }
  SECTION("clocks") { game.clocks = {{291'500ms, 2s}, {299s, 58s}}; }
  SECTION("a score") { more.score = -3; }
  SECTION("extras") { more.extras = {{"later", "kept"}}; }

  const Household home;
  home.open()->save(won("rings"));
  home.open()->save(game);
  const ProfileFolder folder{home.folder_of("Guest")};
  CHECK(version_stamped_on(folder.game(game).stem += ".save") == 2);
  // The game before it stays where version 1.0 can read it.
  CHECK(version_stamped_on(folder.volume(1).stem += ".save") == 1);
  CHECK(version_stamped_on(folder.volume(2).stem += ".save") == 2);

  must(home.store.export_profile(guest_id, home.root / "all"));
  CHECK(version_stamped_on(home.root / "all") == 2);
  must(home.store.import_profile(home.root / "all", "Ana"));
  game.counted = true;
  game.started = game.updated = std::chrono::floor<std::chrono::seconds>(home.now.wall);
  for (const char* name : {"Guest", "Ana"}) {
    const auto profile = home.open(name);
    CHECK(profile->saved_game("towers", Mode::computer, game.opponent()) == game);
    CHECK(must(profile->history().game(1)) == game);
    CHECK(profile->history().summary(1).particulars == more);
  }
}

TEST_CASE("each pair keeps its own game under way") {
  using Kind = Occupant::Kind;
  const std::vector<Occupant> opponents{{},
                                        {Kind::profile, "kim"},
                                        {Kind::visitor, "kim"},
                                        {Kind::visitor, "../Großmutter"},
                                        {Kind::network_friend, "kim"}};
  const Household home;
  for (std::size_t at = 0; at < opponents.size(); ++at) {
    home.open()->save(game_against(opponents[at], {std::to_string(at)}));
  }
  const auto guest = home.open();
  for (std::size_t at = 0; at < opponents.size(); ++at) {
    const auto game = guest->saved_game("towers", Mode::two_players, opponents[at]);
    CHECK(game.value().moves.at(0) == std::to_string(at));
  }
}

TEST_CASE("an unfinished game is kept and counts for nothing and an unrated one moves no rating") {
  const Household home;
  SavedGame given_up = game_of("towers", {"a1"});
  given_up.particulars.ending = EndingKind::unfinished;
  SavedGame set_up = won();
  set_up.particulars.unrated = true;
  home.open()->save(given_up);
  home.open()->save(set_up);
  const auto guest = home.open();
  CHECK(guest->history().size() == 2);
  CHECK(guest->tally().total() == Score{1, 0, 0});
  CHECK(guest->record("towers").rating_history.empty());
}

TEST_CASE("an export whose summary disagrees with its game is refused") {
  const Household home;
  SavedGame game = won();
  game.particulars.unrated = true;
  Bundle bundle{.identity = {"Ana"}, .history = {entry_for(game)}};
  bundle.history[0].summary.particulars = {};
  must(export_bundle(bundle, home.root / "forged"));
  CHECK_THAT(home.store.import_profile(home.root / "forged").reason(),
             parlor::test::mentions("damaged"));
}
