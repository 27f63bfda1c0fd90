// What a guardian allows one profile.
#include "profiles/household/limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <parlor/text.hpp>

#include "base/message.hpp"
#include "base/number.hpp"

namespace parlor::profiles {
namespace {

/// An extra that is three numbers, none above `most`.
std::optional<std::array<int, 3>> three_numbers(const Extras& extras, const char* name, int most) {
  const auto found = extras.find(name);
  const auto parts = words(found == extras.end() ? "" : found->second);
  std::array<int, 3> numbers{};
  if (parts.size() != numbers.size()) return std::nullopt;
  for (std::size_t at = 0; at < numbers.size(); ++at) {
    const auto value = base::number_between(parts[at], 0, most);
    if (!value) return std::nullopt;
    numbers[at] = *value;
  }
  return numbers;
}

}  // namespace

std::optional<std::chrono::milliseconds> Hours::left_at(
    std::chrono::milliseconds time_of_day) const {
  if (from == until) return std::nullopt;
  const auto after_opening = [&](std::chrono::milliseconds time) {
    constexpr std::chrono::days day{1};
    return (time - from + day) % day;
  };
  return std::max(after_opening(until) - after_opening(time_of_day), {});
}

std::optional<DayLimits> Limits::weekend() const {
  using std::chrono::minutes;
  const auto stored = three_numbers(extras, "weekend", 24 * 60);
  if (!stored || !watch_the_clock()) return std::nullopt;
  const auto [play, from, until] = *stored;
  DayLimits limits{allowance, hours};
  if (allowance) limits.allowance = minutes(play);
  if (hours.from != hours.until && from != until) limits.hours = {minutes(from), minutes(until)};
  return limits;
}

void Limits::set_weekend(const std::optional<DayLimits>& limits) {
  extras.erase("weekend");
  if (!limits) return;
  extras["weekend"] =
      fmt::format("{} {} {}", limits->allowance.value_or(std::chrono::hours(1)).count(),
                  limits->hours.from.count(), limits->hours.until.count());
}

std::optional<Gift> Limits::gift() const {
  using std::chrono::seconds;
  const auto stored = three_numbers(extras, "gift", 1'000'000);
  if (!stored) return std::nullopt;
  const auto [day, play, until] = *stored;
  return Gift{std::chrono::local_days(std::chrono::days(day)), seconds(play), seconds(until)};
}

void Limits::set_gift(const Gift& gift) {
  extras["gift"] = fmt::format("{} {} {}", gift.day.time_since_epoch().count(), gift.play.count(),
                               gift.until.count());
}

void Limits::set_network(bool allowed) {
  extras.erase("network");
  if (allowed) extras["network"] = "on";
}

DayLimits Limits::on(std::chrono::local_days day) const {
  const std::chrono::weekday name(day);
  const bool is_weekend = name == std::chrono::Saturday || name == std::chrono::Sunday;
  return (is_weekend ? weekend() : std::nullopt).value_or(DayLimits{allowance, hours});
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
  if (length.count() > 0 && minutes == 0) {
    return tr("{seconds} s", arg<"seconds">(std::max<std::int64_t>(seconds, 1)));
  }
  if (minutes < 60) return tr("{minutes} min", arg<"minutes">(minutes));
  const auto hours = arg<"hours">(minutes / 60);
  if (minutes % 60 == 0) return tr("{hours} h", hours);
  return tr("{hours} h {minutes} min", hours, arg<"minutes">(minutes % 60));
}

}  // namespace parlor::profiles
