// A moment as the user's calendar has it.
#include "platform/calendar.hpp"

#include <ctime>

namespace parlor::platform {

std::chrono::year_month_day local_day(std::chrono::system_clock::time_point moment) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(moment);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

}  // namespace parlor::platform
