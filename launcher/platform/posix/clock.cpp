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

}  // namespace

Moment now() {
  using std::chrono::floor, std::chrono::milliseconds;
  const auto wall = std::chrono::system_clock::now();
  return {.wall = floor<milliseconds>(wall),
          .zone = local_zone_at(floor<std::chrono::seconds>(wall)),
          .awake = floor<milliseconds>(std::chrono::steady_clock::now().time_since_epoch()),
          .zone_at = local_zone_at};
}

}  // namespace parlor::platform
