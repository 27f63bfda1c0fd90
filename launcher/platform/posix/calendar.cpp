// A moment as the user's calendar has it.
#include "platform/calendar.hpp"

#include <ctime>

namespace parlor::platform {

CalendarTime on_calendar(std::chrono::system_clock::time_point moment) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  const auto since_midnight = std::chrono::hours(local.tm_hour) +
                              std::chrono::minutes(local.tm_min) +
                              std::chrono::seconds(local.tm_sec);
  return {std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday,
          std::chrono::hh_mm_ss(since_midnight), local.tm_zone != nullptr ? local.tm_zone : ""};
}

}  // namespace parlor::platform
