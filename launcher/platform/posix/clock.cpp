// The real clock.
#include "platform/clock.hpp"

#include <ctime>

namespace parlor::platform {

Moment now() {
  using std::chrono::floor, std::chrono::milliseconds;
  const auto wall = std::chrono::system_clock::now();
  const std::time_t seconds = std::chrono::system_clock::to_time_t(wall);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return {.wall = floor<milliseconds>(wall),
          .zone = std::chrono::seconds(local.tm_gmtoff),
          .awake = floor<milliseconds>(std::chrono::steady_clock::now().time_since_epoch())};
}

}  // namespace parlor::platform
