// The files of the second release, which every later one must open whole.
#include <set>

#include "launcher/profiles/zoe.hpp"
#include "profiles/theme_choice.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

fs::path version_2() { return PARLOR_SOURCE_DIR "/tests/fixtures/saves/v2"; }

constexpr std::string_view kims_id = "d7e6e9d63fa321b0";

SavedGame finished_game(const Profile& profile, std::uint64_t id) {
  return must(profile.history().game(profile.history().index_of(id).value()));
}

void check_endings_of_version_2(const Profile& zoe) {
  using Kind = Occupant::Kind;
  const Occupant kim{Kind::profile, std::string(kims_id)};
  const Occupant far{Kind::network_friend, "far"};
  const std::map<std::uint64_t, Particulars> answers{
      {101,
       {.occupants = {{{}, {Kind::visitor, "grandma"}}},
        .ending = EndingKind::time,
        .unrated = true,
        .clock_settings = std::array<ClockSetting, 2>{{{5min, 3s}, {1min, 0s}}},
        .extras = {{"later", "kept"}}}},
      {102, {.occupants = {{{}, kim}}, .ending = EndingKind::resignation}},
      {103, {.occupants = {{{}, far}}, .ending = EndingKind::unfinished}},
      {104,
       {.occupants = {{{}, far}},
        .ending = EndingKind::agreement,
        .extras = {{"replaces", "103"}}}},
      {105,
       {.occupants = {{{}, {Kind::nobody}}},
        .score = -3,
        .extras = {{"variant", "board=star"}, {"score", "3 pegs left"}}}}};
  const History& history = zoe.history();
  for (const auto& answer : answers) {
    CAPTURE(answer.first);
    CHECK(finished_game(zoe, answer.first).particulars == answer.second);
    CHECK(history.summary(history.index_of(answer.first).value()).particulars == answer.second);
  }
  CHECK_FALSE(history.stands(history.summary(history.index_of(103).value())));
}

void check_clocks_of_version_2(const Profile& zoe) {
  CHECK(finished_game(zoe, 101).clocks == ClockReadings{{291'500ms, 0s}, {299s, 58s}});
  const Occupant kim{Occupant::Kind::profile, std::string(kims_id)};
  const SavedGame going_on = zoe.saved_game("loops", Mode::two_players, kim).value();
  CHECK(going_on.id == 106);
  CHECK_FALSE(going_on.concluded());
  CHECK(going_on.particulars.clock_settings ==
        std::array<ClockSetting, 2>{{{3min, 2s}, {3min, 2s}}});
  CHECK(going_on.clocks == ClockReadings{{182s, 170'250ms}, {182s}});
}

void check_margins_and_puzzles_of_version_2(const Profile& zoe) {
  const std::vector<Note> variations{{1, Note::Kind::variation, "z x"}};
  CHECK(zoe.margin(101) == Margin{variations, {{"later", "kept"}}});
  CHECK(finished_game(zoe, 101).notes == variations);
  CHECK(zoe.margin(102) == Margin{.extras = {{"review", "rows"}}});

  const Time day = std::chrono::sys_days{2026y / 3 / 1};
  const PuzzleRecord towers{
      .attempts = {{0xFEDC'BA98'7654'3210, {day, 1, 2, true}}, {9, {day + 1h, 2, 3, false}}}};
  CHECK(zoe.puzzle_log().of("towers") == towers);
  CHECK(zoe.puzzle_log().of("rings") == PuzzleRecord{.found = {"a puzzle\n"}});
}

void check_profile_of_version_2(const Household& home) {
  check_profile_of_version_1(home, 9);
  const auto zoe = home.open("Zoë");
  CHECK(zoe->info().crest.colour == "jade");
  CHECK(zoe->info().crest.emblem == "star");
  check_endings_of_version_2(*zoe);
  check_clocks_of_version_2(*zoe);
  check_margins_and_puzzles_of_version_2(*zoe);
  CHECK(home.store.take_notices().empty());
}

struct Version2Household : Household {
  explicit Version2Household(const char* folder = "saves") {
    copy_over(version_2() / folder, store.folder());
  }
};

}  // namespace

TEST_CASE("the fixture of version 2 has a file of each of the fifteen kinds") {
  std::set<int> kinds{bytes_of(version_2() / "zoe.parlor-profile").at(10)};
  for (const auto& [file, bytes] : files_in(version_2() / "saves")) kinds.insert(bytes.at(10));
  CHECK(kinds == std::set{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
}

TEST_CASE("the saves folder of version 2 opens") {
  const Version2Household home;
  check_profile_of_version_2(home);
  CHECK(home.store.stays_logged_in().value().name == "Zoë");
  const Extras extras{{"uci:Fake", "fake --uci"}, {"system-theme", "1"}};
  CHECK(home.store.machine_settings() ==
        MachineSettings{1024, 700, true, Theme::dark, 125, extras});
  CHECK(follows_system(home.store.machine_settings()));
}

TEST_CASE("the network book of version 2 opens") {
  const Version2Household home;
  const NetworkBook book = home.open("Zoë")->network_book();
  CHECK(book.settings == NetworkSettings{"broker.example:8883", "zoe", "open sesame", true});
  CHECK(book.entries ==
        decltype(book.entries){{"KEPT", {1, {"\0\xFF docket", 9}}}, {"GONE", {3, ""}}});
}

TEST_CASE("the guardian's annex of version 2 opens") {
  const Version2Household home;
  CHECK(home.store.guardian().approve("2468"));
  const Terms terms = home.store.guardian().terms(kims_id);
  CHECK(terms.limits.allowance == 1h);
  CHECK(terms.limits.weekend() == DayLimits{2h, {9h, 21h}});
  CHECK(terms.limits.allow_network());
  CHECK_FALSE(home.store.guardian().limits(must(home.store.find("Zoë")).id).allow_network());

  const Gift gift = terms.limits.gift().value();
  CHECK(gift.day == std::chrono::local_days{2026y / 3 / 2});
  CHECK(gift.play == 15min);
  CHECK(gift.until == 22h);

  const Time summer = std::chrono::sys_days{2026y / 3 / 29} + 1h;
  CHECK(terms.zone.applied_to({summer - 1s}).zone == 1h);
  CHECK(terms.zone.applied_to({summer}).zone == 2h);
}

TEST_CASE("the history index of version 2 tells of a missing volume") {
  const Version2Household home;
  for (const char* file : {"history/000002.save", "history/000002.spare"}) {
    REQUIRE(fs::remove(home.folder_of("Zoë") / file));
  }
  home.open("Zoë");
  CHECK(kinds_told(home) == Kinds{Notice::Kind::lost});
}

TEST_CASE("an exported profile of version 2 imports and moves on whole") {
  const Household first;
  const Household second;
  const std::string id = must(first.store.import_profile(version_2() / "zoe.parlor-profile")).id;
  must(first.store.export_profile(id, first.root / "moved"));
  must(second.store.import_profile(first.root / "moved"));
  check_profile_of_version_2(second);
  CHECK(second.open("Zoë")->network_book().entries.empty());
}

// The window would make these two again if they were lost, so its own test cannot tell.
TEST_CASE("the played household of version 2 has its review and its hint") {
  const Version2Household home("played");
  const auto ana = home.open("Ana");
  const GameSummary& reviewed = ana->history().summary(0);
  CHECK(reviewed.game == "connect4");
  CHECK(ana->margin(reviewed.id).extras.contains("review"));
  const SavedGame hinted = home.open("Mia")->saved_game("connect4", Mode::two_players).value();
  CHECK(hinted.used_hint);
  CHECK(hinted.extras.contains("hints"));
  CHECK(home.store.take_notices().empty());
}

// A script runs in English whatever the profile says, so the window's test cannot see this either.
TEST_CASE("in the played household of version 2 one profile has chosen German") {
  const Version2Household home("played");
  CHECK(home.open("Jan")->settings().extras.at("language") == "de");
  CHECK_FALSE(home.open("Ana")->settings().extras.contains("language"));
}
