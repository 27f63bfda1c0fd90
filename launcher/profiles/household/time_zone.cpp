// A time zone with its summer time.
#include "profiles/household/time_zone.hpp"

namespace parlor::profiles {

TimeZone TimeZone::of(const platform::Moment& now) {
  using std::chrono::seconds, std::chrono::sys_seconds;
  // No zone changes and changes back within a step.
  constexpr std::chrono::weeks step{1};
  constexpr int steps = 20 * 53;
  sys_seconds time = std::chrono::floor<seconds>(now.wall);
  seconds ahead = now.zone;
  TimeZone zone{{{time, static_cast<int>(ahead.count())}}};
  for (int taken = 0; now.zone_at != nullptr && taken < steps; ++taken) {
    sys_seconds before = time;
    time += step;
    if (now.zone_at(time) == ahead) continue;
    while (time - before > seconds{1}) {
      const sys_seconds middle = before + (time - before) / 2;
      (now.zone_at(middle) == ahead ? before : time) = middle;
    }
    ahead = now.zone_at(time);
    zone.changes.push_back({time, static_cast<int>(ahead.count())});
  }
  return zone;
}

platform::Moment TimeZone::applied_to(platform::Moment moment) const {
  for (const Change& change : changes) {
    if (change.from > moment.wall && &change != changes.data()) break;
    moment.zone = std::chrono::seconds(change.seconds_ahead);
  }
  return moment;
}

}  // namespace parlor::profiles
