// The clocks of a timed game, read at times that the test chooses.
#include "match/game_clock.hpp"

#include "support/catch.hpp"

using namespace std::chrono_literals;
using parlor::Seat;
using parlor::match::GameClock;

TEST_CASE("only the clock that runs is charged") {
  GameClock clock({60s, 30s}, {2s, 0s});
  clock.run(Seat::first, 100s);
  clock.run(Seat::second, 101500ms);
  clock.add_increment(Seat::first);
  clock.run(std::nullopt, 103s);
  clock.run(std::nullopt, 105s);
  CHECK(clock.left() == GameClock::BySeat{60500ms, 28500ms});
  CHECK_FALSE(clock.next_tick());
}

TEST_CASE("time in which Parlor was stopped is free") {
  GameClock clock({60s, 60s}, {});
  clock.run(Seat::first, 0s);
  clock.run(Seat::first, 1h);
  clock.run(Seat::first, 1h + 1s);
  CHECK(clock.left()[0] == 59s);
}

TEST_CASE("a clock ticks once a second until the last ten and then falls") {
  GameClock clock({30400ms, 60s}, {});
  GameClock::Time now = 0ms;
  int slow_ticks = 0;
  int quick_ticks = 0;
  for (clock.run(Seat::first, now); !clock.fallen(); clock.run(Seat::first, now)) {
    ++(clock.left()[0] > 10s ? slow_ticks : quick_ticks);
    now += clock.next_tick().value();
  }
  CHECK(slow_ticks == 21);
  CHECK(quick_ticks == 100);
  CHECK(now == 30400ms);
  CHECK(clock.fallen() == Seat::first);
}

TEST_CASE("a budget lasts through a long game and a spared flag never falls") {
  GameClock clock({30s, 30s}, {});
  clock.run(Seat::first, 0s);
  CHECK(clock.budget(Seat::first) == 1s);
  for (int moves = 0; moves < 150; ++moves) clock.charge(clock.budget(Seat::first));
  CHECK(clock.left()[0] > 100ms);
  clock.spare(Seat::first);
  clock.charge(1h);
  CHECK_FALSE(clock.fallen());
}
