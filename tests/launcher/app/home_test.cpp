// Home, and what a child and a guardian see and do.
#include "launcher/app/laptop.hpp"

using namespace parlor;
using namespace std::chrono_literals;
using test::key_down;
using test::Laptop;

namespace {

bool shows_text(const screens::Description& seen, const std::string& part) {
  return std::ranges::any_of(
      seen.texts, [&](const std::string& text) { return text.find(part) != std::string::npos; });
}

bool card_is_locked(const screens::Description& seen, const std::string& game) {
  return std::ranges::find(seen.controls, "game/" + game, &ui::Element::id)->state.locked;
}

screens::Description type_pin(Laptop& laptop) {
  return laptop.give({{.kind = media::Input::Kind::text, .text = "2468"},
                      {.kind = media::Input::Kind::key, .text = "Return"}});
}

}  // namespace

TEST_CASE("a newcomer's Home and Profile show no zeros") {
  Laptop laptop;
  for (const screens::Route& route : {screens::Route(screens::ToHome{}), {screens::ToProfile{}}}) {
    for (const std::string& text : laptop.go(route).texts) {
      // A number such as the 10 of "10×10" is no zero.
      for (std::size_t at = text.find('0'); at != text.npos; at = text.find('0', at + 1)) {
        CHECK((at > 0 && text[at - 1] >= '1' && text[at - 1] <= '9'));
      }
    }
  }
}

TEST_CASE("a game under way in the mode that was not used last is resumed from its card") {
  Laptop laptop;
  laptop.open({"connect4"});
  laptop.give({key_down('4')});
  laptop.press("setup");
  laptop.press("mode/computer");
  const screens::Description home = laptop.press("exit");
  CHECK(shows_text(home, "Resume"));
  CHECK(shows_text(home, "Against a friend"));
  const screens::Description resumed = laptop.press("game/connect4");
  CHECK(resumed.mode == "two-players");
  CHECK(resumed.moves == std::vector<std::string>{"4"});
}

TEST_CASE("a child sees the time left and a goodbye and can be given fifteen more minutes") {
  Laptop laptop;
  laptop.allow(30min);
  laptop.open({"connect4"});
  CHECK(shows_text(laptop.play_for(10), "20 min left"));
  const screens::Description over = laptop.play_for(20);
  CHECK(shows_text(over, "That's all for now, Zoë"));
  CHECK(card_is_locked(over, "connect4"));

  laptop.press("more-time");
  const screens::Description given = type_pin(laptop);
  CHECK(shows_text(given, "15 min left"));
  CHECK_FALSE(card_is_locked(given, "connect4"));
  laptop.pass(24h);
  CHECK(shows_text(laptop.give({}), "30 min left"));
}

TEST_CASE("a child's messages end with the login") {
  Laptop laptop;
  laptop.allow(15min);
  laptop.open({"connect4"});
  laptop.play_for(10);
  REQUIRE_FALSE(laptop.press("exit").notice.empty());
  CHECK(laptop.press("log-out").notice.empty());
}

TEST_CASE("a guardian sees the week and sets weekends apart") {
  Laptop laptop;
  laptop.allow(30min);
  laptop.open({"connect4"});
  laptop.play_for(12);
  laptop.press("exit");
  const auto approval = *laptop.window().services().store.guardian().approve("2468");
  CHECK(shows_text(laptop.go(screens::ToParentalControls{approval}), "12 min this week"));
  laptop.press("weekend-on");
  laptop.press("weekend-allowance/more");
  laptop.profile().refresh();
  // The laptop's week begins on a Monday.
  std::vector<profiles::Duration> allowed;
  for (int day = 0; day < 7; ++day) {
    laptop.pass(24h);
    allowed.push_back(laptop.profile().time_left().value());
  }
  CHECK(allowed ==
        std::vector<profiles::Duration>{30min, 30min, 30min, 30min, 45min, 45min, 30min});
}

TEST_CASE("more time moves the end of the hours only where that is what ends play") {
  Laptop laptop;
  const profiles::Guardian guardian = laptop.window().services().store.guardian();
  const profiles::Approval approval = *guardian.set_pin("2468");
  profiles::Profile& zoe = laptop.profile();
  const auto give = [&] {
    REQUIRE(guardian.amend(zoe.info().id, zoe.limits_with_more_time(15min), approval));
    zoe.refresh();
    return zoe.time_left().value();
  };
  // It is ten in the morning.
  REQUIRE(guardian.set_limits(zoe.info().id, {.allowance = 30min, .hours = {8h, 12h}}, approval));
  zoe.refresh();
  CHECK(give() == 45min);
  laptop.pass(2h);
  CHECK(zoe.time_left() == 0min);
  CHECK(give() == 15min);
  CHECK(give() == 30min);
  laptop.pass(30min);
  CHECK_FALSE(zoe.may_play("connect4"));
}

TEST_CASE("a profile keeps the colour and the emblem that it chose") {
  Laptop laptop;
  laptop.go(screens::ToProfile{});
  laptop.press("colour/cherry");
  laptop.press("emblem/fish");
  const profiles::Crest kept = laptop.window().services().store.find("Zoë")->crest;
  CHECK(kept.colour == "cherry");
  CHECK(kept.emblem == "fish");
}
