// saves_fixture FOLDER: writes a household that uses every field, to be kept as a release's
// fixture.
#include <iostream>

#include "launcher/profiles/household.hpp"

namespace parlor::profiles::testing {
namespace {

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

/// Uses all that format 2 adds.
SavedGame timed_game() {
  using namespace std::chrono_literals;
  SavedGame game{.game = "rings", .moves = {"x", "y"}, .verdict = Verdict::first};
  game.particulars = {.occupants = {{{}, {Occupant::Kind::visitor, "grandma"}}},
                      .ending = EndingKind::time,
                      .unrated = true,
                      .clock_settings = std::array<ClockSetting, 2>{{{5min, 3s}, {1min, 0s}}},
                      .score = 12,
                      .extras = {{"later", "kept"}}};
  game.clocks = {{291s, 0s}, {299s, 58s}};
  return game;
}

void play(Profile& profile, Household& home) {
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
  profile.save(timed_game());
  profile.award({"towers", "tall", "Tall story", "Build ten high"});
  profile.take_new_prizes();
  profile.add_practice({0, "towers", {{"rules", "house"}}, "W:K1", {"a1"}, "b3", "b2"});
  profile.solve_practice(profile.practice().front().id);
}

void write_fixture(const std::filesystem::path& folder) {
  using std::chrono::hours;
  Household home;
  const ProfileInfo zoe = must(home.store.create("Zoë", "sesame"));
  const Approval approval = must(home.store.guardian().set_pin("2468"));
  const Limits limits{hours{1}, {hours{8}, hours{20}}, {{"towers"}}};
  must(home.store.guardian().set_limits(zoe.id, limits, approval));
  must(home.store.set_machine_settings({1024, 700, true, Theme::high_contrast, 125}));
  must(home.store.set_stays_logged_in(zoe.id));
  play(*home.open("Zoë"), home);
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
