#include "cli/protocols/time_budget.hpp"

#include <algorithm>

namespace parlor::cli {
namespace {

using std::chrono::milliseconds;

/// Never spent. GTP rounds to whole seconds, and a reply takes a moment to arrive.
constexpr milliseconds time_in_reserve{700};

/// Nothing says how long a game will last, so main time is always shared among this many moves.
constexpr int moves_to_plan_for = 25;

constexpr milliseconds least_allowance{1};

milliseconds share_of_time(milliseconds time, int moves) {
  return std::max(time - time_in_reserve, milliseconds{}) / moves;
}

}  // namespace

void TimeBudget::start(TimeControl control) {
  control_ = control;
  left_.fill(control.unlimited() ? std::nullopt : std::optional(TimeLeft{control.main}));
}

TimeLeft TimeBudget::rolled_over(TimeLeft left) const {
  if (left.moves > 0 || left.time.count() > 0 || !control_.has_periods()) return left;
  return {control_.period + left.time, control_.period_moves};
}

void TimeBudget::spend(Seat seat, milliseconds time) {
  std::optional<TimeLeft>& left = left_[index(seat)];
  if (!left) return;
  left = rolled_over({left->time - time, left->moves});
  if (left->moves > 0 && --left->moves == 0 && control_.has_periods()) left = TimeLeft{};
}

std::optional<milliseconds> TimeBudget::allowance(Seat seat) const {
  const std::optional<TimeLeft>& known = left_[index(seat)];
  if (!known) return std::nullopt;
  const TimeLeft left = rolled_over(*known);
  milliseconds share = share_of_time(left.time, left.moves > 0 ? left.moves : moves_to_plan_for);
  // With periods to come there is no need to go faster than they will ask.
  if (left.moves == 0 && control_.has_periods()) {
    share += share_of_time(control_.period, control_.period_moves);
  }
  return std::max(share, least_allowance);
}

}  // namespace parlor::cli
