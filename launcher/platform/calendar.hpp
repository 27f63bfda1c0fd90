// A moment as the user's calendar has it.
#pragma once

#include <chrono>
#include <string>

namespace parlor::platform {

struct CalendarTime {
  std::chrono::year_month_day day;
  std::chrono::hh_mm_ss<std::chrono::seconds> time;
  std::string zone;  ///< Such as "CET".
};

/// In the local time zone, with the offset that held at that moment.
CalendarTime on_calendar(std::chrono::system_clock::time_point moment);

}  // namespace parlor::platform
