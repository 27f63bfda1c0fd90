// What Zoë has had in every release's fixture since the first.
#pragma once

#include "launcher/profiles/household.hpp"
#include "support/catch.hpp"

namespace parlor::profiles::testing {

inline void check_games_of_version_1(const Profile& zoe, std::size_t finished) {
  using namespace std::chrono_literals;
  const SavedGame game = zoe.saved_game("towers", Mode::computer).value();
  const Time played = std::chrono::sys_days{2026y / 3 / 2} + 11h + 90s;
  CHECK(game == SavedGame{.id = 77,
                          .game = "towers",
                          .rules_version = 3,
                          .options = {{"rules", "house"}},
                          .start = "W:K1",
                          .seed = 0xFEDC'BA98'7654'3210,
                          .mode = Mode::computer,
                          .seat = Seat::second,
                          .players = {"Computer", "Zoë"},
                          .moves = {"a1", "b2", "c3"},
                          .redo = {"d4"},
                          .level = {"hard", 3, 1700},
                          .lowest_level = {"easy", 1, 1100},
                          .used_undo = true,
                          .started = played,
                          .updated = played,
                          .extras = {{"camera", "north"}}});
  CHECK(zoe.record("towers").computer == Score{1, 1, 0});
  CHECK(zoe.record("rings").two_players == Score{0, 0, 1});
  REQUIRE(zoe.history().size() == finished);
  const SavedGame imported = must(zoe.history().game(3));
  CHECK(imported.players[0] == "太郎");
  CHECK(imported.tags == std::vector<Tag>{{"Event", "Club night"}});
  CHECK(imported.notes == std::vector<Note>{{1, Note::Kind::variation, "b3 c4"}});
}

/// `finished` is how many games her history has in that fixture.
inline void check_profile_of_version_1(const Household& home, std::size_t finished) {
  using namespace std::chrono_literals;
  const auto zoe = home.open("Zoë");
  check_games_of_version_1(*zoe, finished);
  CHECK(home.store.check_password(zoe->info().id, "sesame"));
  CHECK(zoe->settings() ==
        Settings{Theme::dark, 150, 40, 0, false, 2, 1, 3, 45min, {{"later", "kept"}}});
  CHECK(zoe->choices("towers") ==
        Choices{Mode::computer, "hard", FirstMove::alternate, Seat::first, {{"rules", "house"}}});
  CHECK(zoe->play_time().total("towers") == 90'500ms);
  CHECK(zoe->prizes().back().name == "Tall story");
  CHECK(zoe->take_new_prizes().at(0).id == "practice-1");
  CHECK(zoe->practice().at(0).better_move == "b3");
  CHECK(zoe->practice().at(0).solved);
  CHECK(home.store.take_notices().empty());
}

}  // namespace parlor::profiles::testing
