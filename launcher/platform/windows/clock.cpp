// The real clock, and the user's calendar.
#include "platform/clock.hpp"

#include <bit>

#include <fmt/format.h>

#include "platform/calendar.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

Ticks ticks_in(FILETIME time) { return Ticks(std::bit_cast<std::int64_t>(time)); }

std::chrono::seconds local_zone_at(std::chrono::sys_seconds time) {
  constexpr std::chrono::sys_days windows_epoch = std::chrono::year(1601) / 1 / 1;
  const auto universal = std::bit_cast<FILETIME>(Ticks(time - windows_epoch).count());
  SYSTEMTIME parts{};
  SYSTEMTIME local_parts{};
  FILETIME local{};
  const bool known = ::FileTimeToSystemTime(&universal, &parts) &&
                     ::SystemTimeToTzSpecificLocalTime(nullptr, &parts, &local_parts) &&
                     ::SystemTimeToFileTime(&local_parts, &local);
  return std::chrono::round<std::chrono::seconds>(known ? ticks_in(local) - ticks_in(universal)
                                                        : Ticks());
}

}  // namespace

Moment now() {
  using std::chrono::floor, std::chrono::milliseconds;
  const auto wall = std::chrono::system_clock::now();
  ULONGLONG awake = 0;
  ::QueryUnbiasedInterruptTime(&awake);
  return {.wall = floor<milliseconds>(wall),
          .zone = local_zone_at(floor<std::chrono::seconds>(wall)),
          .awake = floor<milliseconds>(Ticks(awake)),
          .zone_at = local_zone_at};
}

std::chrono::nanoseconds processor_time() {
  FILETIME began{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  ::GetProcessTimes(::GetCurrentProcess(), &began, &ended, &kernel, &user);
  return ticks_in(kernel) + ticks_in(user);
}

// Windows has only long, translated names for its zones, so the offset stands for one: "UTC+01:00".
CalendarTime on_calendar(std::chrono::system_clock::time_point moment) {
  const auto universal = std::chrono::floor<std::chrono::seconds>(moment);
  const std::chrono::seconds zone = local_zone_at(universal);
  const auto day = std::chrono::floor<std::chrono::days>(universal + zone);
  const std::chrono::hh_mm_ss offset(zone);
  return {day, std::chrono::hh_mm_ss(universal + zone - day),
          zone == zone.zero() ? "UTC"
                              : fmt::format("UTC{}{:02}:{:02}", offset.is_negative() ? '-' : '+',
                                            offset.hours().count(), offset.minutes().count())};
}

}  // namespace parlor::platform
