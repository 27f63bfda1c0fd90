// A moment as the user's calendar has it.
#pragma once

#include <chrono>

namespace parlor::platform {

/// The day in the local time zone, with the offset that held at that moment.
std::chrono::year_month_day local_day(std::chrono::system_clock::time_point moment);

}  // namespace parlor::platform
