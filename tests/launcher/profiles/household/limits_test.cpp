// Play time, the break reminder and parental controls, on a clock that the tests move.
#include "launcher/profiles/household.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::profiles;
using namespace parlor::profiles::testing;
using namespace std::chrono_literals;

namespace {

using Alert = PlayStatus::Alert;
constexpr Day monday{2026y / 3 / 2};
constexpr Day tuesday{2026y / 3 / 3};

/// A household with a PIN, and a child called Kim.
struct Family : Household {
  explicit Family(const Limits& limits) { limit(limits); }
  void limit(const Limits& limits) const {
    must(store.guardian().set_limits(kim, limits, approval));
  }

  const std::string kim = must(store.create("Kim")).id;
  const Approval approval = must(store.guardian().set_pin("2468"));
};

/// Touches the game every minute, and returns the alerts by the minute they came in.
std::map<int, Alert> play_for(int minutes, Profile& profile, Household& home) {
  std::map<int, Alert> alerts;
  for (int minute = 1; minute <= minutes; ++minute) {
    home.pass(1min);
    const Alert alert = profile.track(Activity::touched).alert;
    if (alert != Alert::none) alerts[minute] = alert;
  }
  return alerts;
}

void use_half_an_hour(Family& home) {
  const auto kim = home.open("Kim");
  kim->begin_play("towers");
  play_for(30, *kim, home);
}

}  // namespace

TEST_CASE("play counts only while a game is open and focused and recently touched") {
  Household home;
  {
    const auto guest = home.open();
    play_for(3, *guest, home);  // no game is open
    guest->begin_play("towers");
    home.pass(10'250ms);
    guest->track(Activity::unfocused);
    play_for(3, *guest, home);
    guest->track(Activity::focused);
    home.pass(1h);  // two minutes of it count
    guest->begin_play("rings");
    home.pass(5s);
  }
  const auto guest = home.open();
  CHECK(guest->play_time().total("towers") == 130'250ms);
  CHECK(guest->play_time().total("rings") == 5s);
  CHECK(guest->play_time().on(monday) == 135'250ms);
}

TEST_CASE("suspend is not play") {
  Household home;
  const auto guest = home.open();
  guest->begin_play("towers");
  home.pass(20s);
  home.now.wall += 24h;
  guest->end_play();
  CHECK(guest->play_time().on(monday) == 20s);
  CHECK(guest->play_time().total() == 20s);
}

TEST_CASE("play across midnight is shared between the days") {
  Household home;
  home.pass(11h + 59min + 20s);
  const auto guest = home.open();
  guest->begin_play("towers");
  play_for(1, *guest, home);
  CHECK(guest->play_time().on(monday) == 40s);
  CHECK(guest->play_time().on(tuesday) == 20s);
}

TEST_CASE("the break reminder comes after each stretch of play and a pause puts it off") {
  Household home;
  const auto guest = home.open();
  guest->set_settings({.break_after = 20min});
  guest->begin_play("towers");
  CHECK(play_for(45, *guest, home) ==
        std::map<int, Alert>{{20, Alert::take_a_break}, {40, Alert::take_a_break}});
  home.pass(10min);
  guest->track(Activity::touched);
  CHECK(play_for(20, *guest, home) == std::map<int, Alert>{{20, Alert::take_a_break}});
}

TEST_CASE("the week sums the last seven days") {
  Household home;
  const auto guest = home.open();
  for (int day = 1; day <= 9; ++day) {
    home.pass(24h);
    if (day == 5) continue;
    guest->begin_play(day == 9 ? "rings" : "towers");
    play_for(day, *guest, home);
    guest->save(day % 2 == 0 ? lost() : won());
    guest->end_play();
  }
  const Week week = guest->week();
  CHECK(week.time == 3min + 4min + 6min + 7min + 8min + 9min);
  CHECK(week.time_the_week_before == 3min);
  CHECK(week.days.back().games == TimeByGame{{"rings", 9min}});
  CHECK(week.score == Score{3, 3, 0});
  CHECK(week.favourite == "towers");
  CHECK(guest->play_time().days_in_a_row() == Streak{4, 4});
  home.pass(48h);
  guest->end_play();
  CHECK(guest->play_time().days_in_a_row() == Streak{0, 4});
}

TEST_CASE("an allowance warns five minutes before its end and lasts until midnight") {
  Family home({.allowance = 30min});
  {
    const auto kim = home.open("Kim");
    kim->begin_play("towers");
    CHECK(play_for(30, *kim, home) ==
          std::map<int, Alert>{{25, Alert::ending_soon}, {30, Alert::time_is_up}});
  }
  home.pass(11h + 29min);
  CHECK(home.open("Kim")->may_play("rings").reason() == "Today's play time is used up.");
  home.pass(1min);
  CHECK(home.open("Kim")->time_left() == 30min);
}

TEST_CASE("midnight renews an allowance that was about to end without a false warning") {
  Family home({.allowance = 30min});
  home.pass(11h + 32min);
  const auto kim = home.open("Kim");
  kim->begin_play("towers");
  CHECK(play_for(58, *kim, home) ==
        std::map<int, Alert>{{53, Alert::ending_soon}, {58, Alert::time_is_up}});
}

TEST_CASE("the launcher is woken only when an alert can come without a touch") {
  Family home({.allowance = 30min});
  const auto kim = home.open("Kim");
  CHECK_FALSE(kim->begin_play("towers").ask_again);
  play_for(24, *kim, home);
  CHECK(kim->track(Activity::touched).ask_again == 1min);
  CHECK_FALSE(kim->track(Activity::unfocused).ask_again);

  home.limit({.hours = {8h, 13h}});
  CHECK(kim->begin_play("towers").ask_again == 31min);
  home.pass(31min);
  const PlayStatus warning = kim->track(Activity::waited);
  CHECK(warning.message == "5 minutes of play left. Your game will be saved.");
  CHECK(warning.ask_again == 5min);
  home.pass(5min);
  CHECK(kim->track(Activity::waited).message == "Play is allowed from 08:00 to 13:00.");
}

TEST_CASE("allowed hours may run past midnight") {
  const Hours late{22h, 1h};
  CHECK(late.left_at(21h + 59min) == 0min);
  CHECK(late.left_at(22h) == 3h);
  CHECK(late.left_at(30min) == 30min);
  CHECK(late.left_at(1h) == 0min);
  CHECK_FALSE(Hours{}.left_at(12h));
}

TEST_CASE("waking from suspend after hours ends the game") {
  Family home({.hours = {8h, 20h}});
  const auto kim = home.open("Kim");
  kim->begin_play("towers");
  home.now.wall += 10h;
  CHECK(kim->track(Activity::touched).alert == Alert::time_is_up);
}

TEST_CASE("setting the clock back gives no more time") {
  Family home({.allowance = 30min});
  use_half_an_hour(home);
  SECTION("while logged in") {
    const auto kim = home.open("Kim");
    home.now.wall -= 24h;
    CHECK_FALSE(kim->may_play("towers"));
  }
  SECTION("while logged out") { home.now.wall -= 24h; }
  SECTION("by the time zone") { home.now.zone -= 13h; }
  CHECK_FALSE(home.open("Kim")->may_play("towers"));
  home.pass(11h);
  CHECK_FALSE(home.open("Kim")->may_play("towers"));
  home.pass(1h);
  CHECK(home.open("Kim")->may_play("towers"));
}

TEST_CASE("limits keep the guardian's time zone whatever the child's is") {
  Family home({.allowance = 30min, .hours = {8h, 20h}});
  // Version 1.0 kept no zone, so the first login settles it.
  if (GENERATE(true, false)) {
    std::filesystem::remove(home.store.folder() / "guardian-annex.save");
    std::filesystem::remove(home.store.folder() / "guardian-annex.spare");
  }
  use_half_an_hour(home);
  for (const auto zone : {14h, -12h, 14h, 23h}) {
    home.now.zone = zone;
    CHECK(home.open("Kim")->may_play("towers").reason() == "Today's play time is used up.");
  }
  home.pass(19h);
  CHECK(home.open("Kim")->may_play("towers").reason() == "Play is allowed from 08:00 to 20:00.");
  home.pass(30min);
  CHECK(home.open("Kim")->time_left() == 30min);
}

TEST_CASE("the guardian's time zone has its summer time") {
  static constexpr auto spring = std::chrono::sys_days{2026y / 3 / 29} + 1h;
  static constexpr auto autumn = std::chrono::sys_days{2026y / 10 / 25} + 1h;
  Family home({});
  home.now.zone_at = [](std::chrono::sys_seconds time) -> std::chrono::seconds {
    return time >= spring && time < autumn ? 2h : 1h;
  };
  home.limit({.hours = {0h, 20h}});
  home.now.zone_at = nullptr;
  const auto left_at = [&](std::chrono::sys_seconds time) {
    home.now.wall = time;
    return home.open("Kim")->time_left();
  };
  CHECK(left_at(spring - 1s) == 18h + 1s);
  CHECK(left_at(spring) == 17h);
  CHECK(left_at(autumn + 24h) == 18h);
}

TEST_CASE("an open profile learns of new limits with its next write") {
  Family home({});
  const auto kim = home.open("Kim");
  kim->begin_play("towers");
  home.limit({.games = {{"rings"}}});
  play_for(1, *kim, home);
  kim->until_written()({});
  kim->catch_up();
  CHECK(kim->track(Activity::touched).alert == Alert::time_is_up);
}

TEST_CASE("setting the clock back does not stretch the hours") {
  Family home({.hours = {8h, 13h}});
  const auto kim = home.open("Kim");
  kim->begin_play("towers");
  home.now.wall -= 3h;
  CHECK(play_for(60, *kim, home) ==
        std::map<int, Alert>{{55, Alert::ending_soon}, {60, Alert::time_is_up}});
}

TEST_CASE("a clock that ran ahead is believed again once the guardian sets the limits") {
  Family home({.hours = {8h, 20h}});
  home.now.wall += 10h;
  CHECK_FALSE(home.open("Kim")->may_play("towers"));
  home.now.wall -= 10h;
  CHECK_FALSE(home.open("Kim")->may_play("towers"));
  home.limit({.hours = {8h, 20h}});
  CHECK(home.open("Kim")->time_left() == 8h);
}

TEST_CASE("only the allowed games open unless the guardian lifts the limits for one login") {
  const Family home({.games = {{"towers"}}});
  {
    const auto kim = home.open("Kim");
    CHECK(kim->may_play("towers"));
    CHECK(kim->begin_play("dropped-in").alert == Alert::time_is_up);
    kim->lift_limits(home.approval);
    CHECK(kim->begin_play("dropped-in").alert == Alert::none);
  }
  CHECK_FALSE(home.open("Kim")->may_play("dropped-in"));
}

TEST_CASE("no other profile offers a way round the limits") {
  Family home({.allowance = 30min});
  const Store& store = home.store;
  must(store.export_profile(home.kim, home.root / "fresh"));
  must(store.set_stays_logged_in(guest_id));
  use_half_an_hour(home);

  CHECK(store.open(guest_id).reason() == "Playing as guest needs the guardian PIN.");
  CHECK_FALSE(store.stays_logged_in());
  CHECK(store.create("Kim 2").reason() == "Creating a profile needs the guardian PIN.");
  CHECK(store.remove(home.kim).reason() == "Deleting a profile needs the guardian PIN.");
  CHECK(store.import_profile(home.root / "fresh", "Kim 2").reason() ==
        "Importing a profile needs the guardian PIN.");
  CHECK_FALSE(store.guardian().set_pin("1111"));
  must(store.rename(home.kim, "Somebody else"));
  CHECK_FALSE(home.open("Somebody else")->may_play("towers"));

  CHECK(store.open(guest_id, home.approval));
  CHECK(store.import_profile(home.root / "fresh", "Kim 2", home.approval));
}

TEST_CASE("Guest can be opened to everyone under limits of its own") {
  const Family home({});
  const Guardian guardian = home.store.guardian();
  must(guardian.set_guest_access(Guardian::GuestAccess::open, home.approval));
  must(guardian.set_limits(guest_id, {.allowance = 10min}, home.approval));
  CHECK(home.open()->time_left() == 10min);
  must(guardian.remove_pin(home.approval));
  CHECK_FALSE(home.open()->time_left());
}

TEST_CASE("the PIN is hashed and guessing it is slowed down") {
  Family home({});
  const Guardian guardian = home.store.guardian();
  CHECK(bytes_of(home.store.folder() / "guardian.save").find("$argon2id$") != std::string::npos);
  CHECK(guardian.set_pin("12a4", home.approval).reason() == "A PIN has 4 to 12 digits.");
  for (int guess = 0; guess < 5; ++guess) {
    CHECK(guardian.approve("0000").reason() == "That PIN is wrong.");
  }
  CHECK(guardian.approve("2468").reason() == "Too many wrong PINs. Try again in a minute.");
  home.pass(1min);
  CHECK(guardian.approve("2468"));
}
