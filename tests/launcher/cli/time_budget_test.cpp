// How the engine shares out a clock, against a referee's own count.
#include "cli/protocols/time_budget.hpp"

#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::cli;
using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace {

/// Canadian overtime, as the other program would keep it.
struct RefereesClock {
  TimeControl control;
  milliseconds left = control.main;
  int moves = 0;
  milliseconds used{};

  /// False when the flag falls.
  bool move_after(milliseconds time) {
    used += time;
    left -= time;
    if (moves == 0 && left <= 0ms) {
      left += control.period;
      moves = control.period_moves;
    }
    if (left <= 0ms) return false;
    if (moves > 0 && --moves == 0) {
      left = control.period;
      moves = control.period_moves;
    }
    return true;
  }
};

}  // namespace

TEST_CASE("the engine uses most of a clock and never all of it") {
  const TimeControl control =
      GENERATE(TimeControl{10s}, TimeControl{10min}, TimeControl{0s, 15s, 1},
               TimeControl{0s, 2s, 1}, TimeControl{0s, 5min, 10}, TimeControl{1min, 30s, 5});
  const bool told = GENERATE(false, true);
  CAPTURE(control.main.count(), control.period.count(), told);
  constexpr int moves = 100;
  constexpr milliseconds delay = 5ms;
  RefereesClock referee{control};
  TimeBudget budget;
  budget.start(control);
  for (int move = 0; move < moves; ++move) {
    if (told) {
      budget.correct(Seat::second,
                     {std::chrono::round<std::chrono::seconds>(referee.left), referee.moves});
    }
    const milliseconds taken = budget.allowance(Seat::second).value() + delay;
    REQUIRE(referee.move_after(taken));
    budget.spend(Seat::second, taken);
  }
  const int periods = control.period_moves > 0 ? moves / control.period_moves : 0;
  CHECK(referee.used > (control.main + control.period * periods) / 2);
}

TEST_CASE("a clock without a limit gives no allowance") {
  TimeBudget budget;
  CHECK_FALSE(budget.allowance(Seat::first));
  budget.start(GENERATE(TimeControl{0s, 1s, 0}, TimeControl{1min, 1s, 0}, TimeControl{}));
  CHECK_FALSE(budget.allowance(Seat::first));
}

TEST_CASE("each seat has its own clock until the next game") {
  TimeBudget budget;
  budget.start({1min});
  const auto at_first = budget.allowance(Seat::first);
  budget.correct(Seat::first, {0s, 0});
  CHECK(budget.allowance(Seat::first) == 1ms);
  CHECK(budget.allowance(Seat::second) == at_first);
  budget.restart();
  CHECK(budget.allowance(Seat::first) == at_first);
}
