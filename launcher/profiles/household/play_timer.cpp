// Play time, worked out from events, and the reminders and limits that depend on it.
#include "profiles/household/play_timer.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/sooner.hpp"

namespace parlor::profiles {
namespace {

using base::sooner;

Duration until_midnight(platform::LocalTime time) {
  return std::chrono::floor<std::chrono::days>(time) + std::chrono::days{1} - time;
}

std::string warning_text(Duration left) {
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(left).count();
  return tr_count("{count} minute of play left. Your game will be saved.",
                  "{count} minutes of play left. Your game will be saved.",
                  static_cast<std::uint64_t>(minutes));
}

}  // namespace

Duration PlayLog::on(Day day) const {
  Duration sum{};
  if (const auto found = days.find(day); found != days.end()) {
    for (const auto& [game, played] : found->second) sum += played;
  }
  return sum;
}

Duration PlayLog::total() const {
  Duration sum{};
  for (const auto& [day, games] : days) sum += on(day);
  return sum;
}

Duration PlayLog::total(std::string_view game) const {
  Duration sum{};
  for (const auto& [day, games] : days) {
    if (const auto found = games.find(game); found != games.end()) sum += found->second;
  }
  return sum;
}

Streak PlayLog::days_in_a_row() const {
  Streak streak;
  Day next{};
  for (const auto& [day, games] : days) {
    if (day != next) streak.current = 0;
    streak.extend();
    next = day + std::chrono::days{1};
  }
  if (today() > next) streak.current = 0;
  return streak;
}

void PlayLog::join(const PlayLog& other) {
  for (const auto& [day, games] : other.days) {
    for (const auto& [game, played] : games) days[day][game] = std::max(days[day][game], played);
  }
  if (other.limits_revision != limits_revision || other.latest <= latest) return;
  latest = other.latest;
  clock_read = other.clock_read;
}

Duration PlayTimer::advance(const platform::Moment& now) {
  const Duration passed = now.awake - awake_.value_or(now.awake);
  const Duration played = std::min(passed, counting_for());
  const platform::LocalTime believed = believed_time(now.local(), passed);
  count(played);

  // The time of day also moves during suspend, which is as good a break as any.
  if (played > Duration{}) pause_ = {};
  pause_ += std::max(passed, believed - log_.latest) - played;
  stretch_ = pause_ >= shortest_break ? Duration{} : stretch_ + played;

  since_touch_ += passed;
  awake_ = now.awake;
  log_.latest = believed;
  log_.clock_read = now.local();
  if (limits_.watch_the_clock()) log_.limits_revision = limits_.revision;
  return played;
}

/// Under limits, a clock that was set back is not believed: time goes on from where it had got to,
/// at the clock's pace, until the clock is ahead of it again or the guardian sets the limits anew.
platform::LocalTime PlayTimer::believed_time(platform::LocalTime clock, Duration passed) const {
  if (!limits_.watch_the_clock() || limits_.revision != log_.limits_revision) return clock;
  if (clock >= log_.latest) return std::max(clock, log_.latest + passed);
  return log_.latest + std::max(passed, clock - log_.clock_read);
}

/// How much longer play will count if nothing is touched.
Duration PlayTimer::counting_for() const {
  if (!game_ || !focused_) return {};
  return std::max(recently_touched - since_touch_, {});
}

void PlayTimer::count(Duration played) {
  const Duration before_midnight = std::min(played, until_midnight(log_.latest));
  if (before_midnight > Duration{}) log_.days[log_.today()][*game_] += before_midnight;
  if (played > before_midnight) {
    log_.days[log_.today() + std::chrono::days{1}][*game_] += played - before_midnight;
  }
}

void PlayTimer::open(std::string game) {
  game_ = std::move(game);
  focused_ = true;
  since_touch_ = {};
  warned_ = false;
}

PlayStatus PlayTimer::track(Activity activity) {
  using enum PlayStatus::Alert;
  if (activity == Activity::focused || activity == Activity::touched) since_touch_ = {};
  if (activity == Activity::focused) focused_ = true;
  if (activity == Activity::unfocused) focused_ = false;
  if (!game_) return {};
  if (const auto allowed = may_play(*game_); !allowed) return {time_is_up, allowed.reason()};

  PlayStatus status;
  const auto left = time_left();
  const bool near_the_end = left && *left <= warning_time;
  if (near_the_end && !warned_) {
    status = {ending_soon, warning_text(*left)};
  } else if (break_after_ > Duration{} && stretch_ >= break_after_) {
    status = {take_a_break, tr("You have played for {time}. Time for a break?",
                               arg<"time">(duration_text(stretch_)))};
    stretch_ = {};
  }
  warned_ = near_the_end;
  status.ask_again = next_alert();
  return status;
}

Result<Done> PlayTimer::may_play(std::string_view game) const {
  if (!limits_.allow(game)) return Refusal{tr("This game is not among those allowed for you.")};
  if (hours_left() == Duration{}) {
    const Hours hours = limits_.on(log_.today()).hours;
    return Refusal{tr("Play is allowed from {from} to {until}.",
                      arg<"from">(time_of_day_text(hours.from)),
                      arg<"until">(time_of_day_text(hours.until)))};
  }
  if (allowance_left() == Duration{}) return Refusal{tr("Today's play time is used up.")};
  return Done{};
}

std::optional<Duration> PlayTimer::time_left() const {
  return sooner(allowance_left(), hours_left());
}

Gift PlayTimer::todays_gift() const {
  const auto gift = limits_.gift();
  return gift && gift->day == log_.today() ? *gift : Gift{log_.today()};
}

std::optional<Duration> PlayTimer::allowance_left() const {
  if (!limits_.allowance) return std::nullopt;
  const Day today = log_.today();
  const Duration allowed = *limits_.on(today).allowance + todays_gift().play;
  const Duration left = std::max(allowed - log_.on(today), {});
  const Duration rest_of_day = until_midnight(log_.latest);
  return left < rest_of_day ? left
                            : rest_of_day + *limits_.on(today + std::chrono::days{1}).allowance;
}

std::optional<Duration> PlayTimer::hours_left() const {
  const auto left = limits_.on(log_.today()).hours.left_at(log_.latest - log_.today());
  const auto gift = limits_.gift();
  if (!left || !gift || gift->day > log_.today()) return left;
  return std::max<Duration>(*left, gift->day + gift->until - log_.latest);
}

Limits PlayTimer::with_more_time(Duration more) const {
  using std::chrono::seconds;
  Limits limits = limits_;
  const auto left = time_left();
  if (!left) return limits;
  const Duration wanted = *left + more;
  Gift gift = todays_gift();
  if (limits_.allowance && *allowance_left() < wanted) {
    gift.play =
        std::chrono::ceil<seconds>(log_.on(gift.day) + wanted - *limits_.on(gift.day).allowance);
  }
  if (hours_left().value_or(wanted) < wanted) {
    gift.until = std::chrono::ceil<seconds>(log_.latest + wanted - gift.day);
  }
  gift.play = std::max(gift.play, {});
  limits.set_gift(gift);
  return limits;
}

std::optional<Duration> PlayTimer::next_alert() const {
  const auto alert_for = [&](std::optional<Duration> left) {
    return left && !warned_ ? *left - warning_time : left;
  };
  std::optional<Duration> by_playing = alert_for(allowance_left());
  if (break_after_ > Duration{}) {
    by_playing = sooner<Duration>(by_playing, std::max(break_after_ - stretch_, {}));
  }
  // What only more play can bring about needs no wake-up: the next touch asks anyway.
  if (by_playing > counting_for()) by_playing.reset();
  return sooner(by_playing, alert_for(hours_left()));
}

}  // namespace parlor::profiles
