// A clock that another program keeps, and how much of it the engine spends on a move.
#pragma once

#include <array>
#include <chrono>
#include <optional>

#include <parlor/rules.hpp>

namespace parlor::cli {

/// Main time, then any number of periods in each of which `period_moves` must be made.
struct TimeControl {
  std::chrono::milliseconds main{};
  std::chrono::milliseconds period{};
  int period_moves = 0;

  bool has_periods() const { return period.count() > 0 && period_moves > 0; }
  /// GTP says so with a period that asks for no moves, and some programs with no time at all.
  bool unlimited() const { return period.count() > 0 ? period_moves == 0 : main.count() == 0; }
};

struct TimeLeft {
  std::chrono::milliseconds time{};
  int moves = 0;  ///< To be made in that time; 0 during main time.
};

class TimeBudget {
 public:
  /// Sets both seats' clocks.
  void start(TimeControl control);
  void restart() { start(control_); }
  /// The other program's word overrules our own count.
  void correct(Seat seat, TimeLeft left) { left_[index(seat)] = left; }
  /// Counts a move, for a program that does not say what is left.
  void spend(Seat seat, std::chrono::milliseconds time);

  /// Zero when it has no clock.
  std::chrono::milliseconds left(Seat seat) const {
    return left_[index(seat)].value_or(TimeLeft{}).time;
  }
  /// For the seat's next move; nothing when it has no clock.
  std::optional<std::chrono::milliseconds> allowance(Seat seat) const;

 private:
  /// The first period, if main time has run out and there is one.
  TimeLeft rolled_over(TimeLeft left) const;

  TimeControl control_;
  std::array<std::optional<TimeLeft>, 2> left_;
};

}  // namespace parlor::cli
