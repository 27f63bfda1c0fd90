// What a guardian allows one profile.
#include "profiles/household/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"

namespace parlor::profiles {

std::optional<std::chrono::milliseconds> Hours::left_at(
    std::chrono::milliseconds time_of_day) const {
  if (from == until) return std::nullopt;
  const auto after_opening = [&](std::chrono::milliseconds time) {
    constexpr std::chrono::days day{1};
    return (time - from + day) % day;
  };
  return std::max(after_opening(until) - after_opening(time_of_day), {});
}

bool Limits::allow(std::string_view game) const {
  return !games || std::ranges::find(*games, game) != games->end();
}

std::string time_of_day_text(std::chrono::minutes after_midnight) {
  return fmt::format("{:02}:{:02}", after_midnight.count() / 60, after_midnight.count() % 60);
}

std::string duration_text(std::chrono::milliseconds length) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(length).count();
  const auto minutes = seconds / 60;
  if (seconds > 0 && minutes == 0) return tr("{seconds} s", arg<"seconds">(seconds));
  if (minutes < 60) return tr("{minutes} min", arg<"minutes">(minutes));
  const auto hours = arg<"hours">(minutes / 60);
  if (minutes % 60 == 0) return tr("{hours} h", hours);
  return tr("{hours} h {minutes} min", hours, arg<"minutes">(minutes % 60));
}

}  // namespace parlor::profiles
