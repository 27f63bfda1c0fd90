// The time of day and the time that passes, read together so that tests can supply both.
#pragma once

#include <chrono>
#include <functional>

namespace parlor::platform {

using LocalTime = std::chrono::local_time<std::chrono::milliseconds>;

struct Moment {
  /// The system's clock, which its user can set.
  std::chrono::sys_time<std::chrono::milliseconds> wall;
  /// How far the local time zone is ahead of UTC.
  std::chrono::seconds zone{};
  /// Time since some fixed start. It never goes back, and it stands still during suspend.
  std::chrono::milliseconds awake{};
  /// What `zone` is at other times. Null if it never changes.
  std::chrono::seconds (*zone_at)(std::chrono::sys_seconds) = nullptr;

  LocalTime local() const { return LocalTime(wall.time_since_epoch() + zone); }
};

using Clock = std::function<Moment()>;

/// The real clock.
Moment now();

/// What all the threads of this process have used.
std::chrono::nanoseconds processor_time();

}  // namespace parlor::platform
