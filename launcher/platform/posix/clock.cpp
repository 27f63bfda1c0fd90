// The real clock.
#include "platform/clock.hpp"

#include <ctime>

namespace parlor::platform {
namespace {

std::chrono::seconds local_zone_at(std::chrono::sys_seconds time) {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return std::chrono::seconds(local.tm_gmtoff);
}

std::chrono::nanoseconds reading_of(clockid_t clock) {
  timespec time{};
  ::clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// The monotonic clock of macOS runs on during sleep.
#ifdef CLOCK_UPTIME_RAW
constexpr clockid_t waking_clock = CLOCK_UPTIME_RAW;
#else
constexpr clockid_t waking_clock = CLOCK_MONOTONIC;
#endif

}  // namespace

Moment now() {
  using std::chrono::floor, std::chrono::milliseconds;
  const auto wall = std::chrono::system_clock::now();
  return {.wall = floor<milliseconds>(wall),
          .zone = local_zone_at(floor<std::chrono::seconds>(wall)),
          .awake = floor<milliseconds>(reading_of(waking_clock)),
          .zone_at = local_zone_at};
}

std::chrono::nanoseconds processor_time() { return reading_of(CLOCK_PROCESS_CPUTIME_ID); }

}  // namespace parlor::platform
