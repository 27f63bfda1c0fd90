#include "othello/records/ggf_date.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>

#include "parlor/records/wording.hpp"

namespace othello {
namespace {

constexpr std::string_view day_form = "0000.00.00";
constexpr std::string_view time_form = "00:00:00";
constexpr std::string_view universal_zone = "UTC";

/// Whether the text is `form` with any digit for each 0.
bool has_form(std::string_view text, std::string_view form) {
  return std::ranges::equal(text, form, [](char got, char wanted) {
    return wanted == '0' ? parlor::records::is_digit(got) : got == wanted;
  });
}

std::string two_digits(std::int64_t value) { return std::to_string(100 + value).substr(1); }

std::string moment_of_seconds(std::uint32_t seconds) {
  const std::chrono::sys_seconds moment{std::chrono::seconds(seconds)};
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::year_month_day day(midnight);
  const std::chrono::hh_mm_ss time(moment - midnight);
  return std::to_string(static_cast<int>(day.year())) + '.' +
         two_digits(static_cast<unsigned>(day.month())) + '.' +
         two_digits(static_cast<unsigned>(day.day())) + '_' + two_digits(time.hours().count()) +
         ':' + two_digits(time.minutes().count()) + ':' + two_digits(time.seconds().count()) + '.' +
         std::string(universal_zone);
}

}  // namespace

Tags tags_of_moment(std::string_view moment) {
  if (const auto seconds = parlor::number<std::uint32_t>(moment); seconds && moment.size() > 8) {
    return tags_of_moment(moment_of_seconds(*seconds));
  }
  const auto part = [&](std::size_t from, std::size_t size) {
    return std::string(moment.substr(std::min(from, moment.size()), size));
  };
  std::string day = part(0, day_form.size());
  std::ranges::replace(day, '-', '.');
  const std::string time = part(day_form.size() + 1, time_form.size());
  const std::string zone = part(day_form.size() + time_form.size() + 2, moment.size());
  if (!has_form(day, day_form) || !has_form(time, time_form))
    return {{"Date", std::string(moment)}};
  if (time == time_form && zone == universal_zone) return {{"Date", day}};
  if (zone.empty()) return {{"Date", day}, {"Time", time}};
  return {{"Date", day}, {"Time", time}, {"TimeZone", zone}};
}

std::optional<std::string> take_moment(Tags& tags) {
  const auto take = [&](std::string_view name,
                        std::string_view form) -> std::optional<std::string> {
    const auto tag = std::ranges::find(tags, name, &Tags::value_type::first);
    if (tag == tags.end() || (!form.empty() && !has_form(tag->second, form))) return std::nullopt;
    std::string value = std::move(tag->second);
    tags.erase(tag);
    return value;
  };
  const auto day = take("Date", day_form);
  if (!day) return std::nullopt;
  const auto time = take("Time", time_form);
  const auto zone = time ? take("TimeZone", {}) : std::nullopt;
  return *day + '_' + time.value_or(std::string(time_form)) + '.' +
         zone.value_or(std::string(universal_zone));
}

}  // namespace othello
