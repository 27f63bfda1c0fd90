// saves_fixture FOLDER: writes a household that uses every field, to be kept as a release's
// fixture.
#include <iostream>

#include "launcher/profiles/household.hpp"
#include "profiles/theme_choice.hpp"

namespace parlor::profiles::testing {
namespace {

using namespace std::chrono_literals;
using Kind = Occupant::Kind;

SavedGame game_under_way() {
  SavedGame game = game_of("towers", {"a1", "b2", "c3"}, Verdict::ongoing, easy());
  game.id = 77;
  game.rules_version = 3;
  game.options = {{"rules", "house"}};
  game.start = "W:K1";
  game.seed = 0xFEDC'BA98'7654'3210;
  game.seat = Seat::second;
  game.players = {"Computer", "Zoë"};
  game.redo = {"d4"};
  game.use_level(hard());
  game.used_undo = true;
  game.extras = {{"camera", "north"}};
  return game;
}

SavedGame timed_game() {
  SavedGame game{.id = 101, .game = "loops", .moves = {"x", "y"}, .verdict = Verdict::first};
  game.particulars = {.occupants = {{{}, {Kind::visitor, "grandma"}}},
                      .ending = EndingKind::time,
                      .unrated = true,
                      .clock_settings = std::array<ClockSetting, 2>{{{5min, 3s}, {1min, 0s}}},
                      .extras = {{"later", "kept"}}};
  game.clocks = {{291'500ms, 0s}, {299s, 58s}};
  return game;
}

SavedGame game_against(const Occupant& opponent, std::uint64_t id, EndingKind ending,
                       Verdict verdict) {
  SavedGame game{.id = id, .game = "loops", .moves = {"x"}, .verdict = verdict};
  game.particulars = {.occupants = {{{}, opponent}}, .ending = ending};
  return game;
}

/// Every kind of occupant and of ending.
void play_games_of_format_2(Profile& profile, const ProfileInfo& partner) {
  const Occupant kim{Kind::profile, partner.id};
  const Occupant far{Kind::network_friend, "far"};
  profile.save(timed_game());
  profile.save(game_against(kim, 102, EndingKind::resignation, Verdict::second));
  profile.save(game_against(far, 103, EndingKind::unfinished, Verdict::ongoing));
  SavedGame retold = game_against(far, 104, EndingKind::agreement, Verdict::draw);
  retold.particulars.set_replaces(103);
  profile.save(retold);

  SavedGame alone = game_against({Kind::nobody}, 105, EndingKind::by_rules, Verdict::first);
  alone.game = "pegs";
  alone.particulars.score = -3;
  alone.particulars.extras = {{"variant", "board=star"}, {"score", "3 pegs left"}};
  profile.save(alone);

  SavedGame going_on = game_against(kim, 106, EndingKind::by_rules, Verdict::ongoing);
  going_on.particulars.clock_settings = {{{3min, 2s}, {3min, 2s}}};
  going_on.clocks = {{182s, 170'250ms}, {182s}};
  profile.save(going_on);
}

void fill_margins_puzzles_and_network(Profile& profile) {
  profile.set_margin(101, {{{{1, Note::Kind::variation, "z x"}}}, {{"later", "kept"}}});
  profile.set_margin(102, {.extras = {{"review", "rows"}}});
  const Time day = std::chrono::sys_days{2026y / 3 / 1};
  profile.note_attempt("towers", 0xFEDC'BA98'7654'3210, {day, 0, 2, true});
  profile.note_attempt("towers", 9, {day + 1h, 0, 3, false});
  profile.keep_puzzle("rings", "a puzzle\n");
  profile.set_network_settings({"broker.example:8883", "zoe", "open sesame", true});
  profile.keep_docket("KEPT", {"\0\xFF docket", 9});
  profile.keep_docket("GONE", "soon removed");
  profile.keep_docket("GONE", {});
}

void play(Profile& profile, Household& home, const ProfileInfo& partner) {
  using std::chrono::minutes;
  profile.set_settings({Theme::dark, 150, 40, 0, false, 2, 1, 3, minutes{45}, {{"later", "kept"}}});
  profile.set_choices(
      "towers", {Mode::computer, "hard", FirstMove::alternate, Seat::first, {{"rules", "house"}}});
  profile.begin_play("towers");
  home.pass(Duration{90'500});
  profile.end_play();
  profile.save(won());
  profile.save(lost("towers", hard()));
  profile.save({.game = "rings", .moves = {"x"}, .verdict = Verdict::draw, .reason = "full board"});
  profile.save(game_under_way());
  must(profile.import_games({{.game = "towers",
                              .players = {"太郎", "Ana"},
                              .moves = {"a1", "b2"},
                              .verdict = Verdict::second,
                              .tags = {{"Event", "Club night"}},
                              .notes = {{1, Note::Kind::variation, "b3 c4"}}}}));
  play_games_of_format_2(profile, partner);
  profile.award({"towers", "tall", "Tall story", "Build ten high"});
  profile.take_new_prizes();
  profile.add_practice({0, "towers", {{"rules", "house"}}, "W:K1", {"a1"}, "b3", "b2"});
  profile.solve_practice(profile.practice().front().id);
}

/// Summer time begins on 29 March 2026, and never ends.
std::chrono::seconds zone_at(std::chrono::sys_seconds time) {
  return time < std::chrono::sys_days{2026y / 3 / 29} + 1h ? 1h : 2h;
}

void set_limits(const Guardian& guardian, const ProfileInfo& zoe, const ProfileInfo& kim) {
  const Approval approval = must(guardian.set_pin("2468"));
  Limits limits{1h, {8h, 20h}, {{"towers"}}};
  must(guardian.set_limits(zoe.id, limits, approval));
  limits.set_weekend(DayLimits{2h, {9h, 21h}});
  limits.set_gift({std::chrono::local_days{2026y / 3 / 2}, 15min, 22h});
  limits.set_network(true);
  must(guardian.set_limits(kim.id, limits, approval));
}

void write_fixture(const std::filesystem::path& folder) {
  Household home;
  home.now.zone_at = zone_at;
  const ProfileInfo zoe = must(home.store.create("Zoë", "sesame"));
  const ProfileInfo kim = must(home.store.create("Kim"));
  must(home.store.set_crest(zoe.id, {"jade", "star"}));
  set_limits(home.store.guardian(), zoe, kim);
  must(home.store.set_machine_settings(following_system(
      MachineSettings{1024, 700, true, {}, 125, {{"uci:Fake", "fake --uci"}}}, Theme::dark)));
  must(home.store.set_stays_logged_in(zoe.id));
  play(*home.open("Zoë"), home, kim);
  fill_margins_puzzles_and_network(*home.open("Zoë"));
  must(home.store.export_profile(zoe.id, home.root / "zoe.parlor-profile"));
  std::filesystem::copy(home.root, folder, std::filesystem::copy_options::recursive);
}

}  // namespace
}  // namespace parlor::profiles::testing

int main(int count, char** arguments) try {
  if (count != 2) throw std::invalid_argument("usage: saves_fixture FOLDER");
  parlor::profiles::testing::write_fixture(arguments[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
