// Numbers that are no moves: dates, times of day and scores.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "parlor/records/wording.hpp"

namespace parlor::records::detail {

constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

constexpr bool opens_with(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

constexpr bool opens_with_digit(std::string_view text) {
  return !text.empty() && is_digit(text[0]);
}

/// Whether the figures before `rest` are complete, and not the start of "11-15x22" or "4-4-5".
constexpr bool ends_figure(std::string_view rest) {
  if (opens_with(rest, "-/.:")) return !opens_with_digit(rest.substr(1));
  return rest.empty() || !is_alphanumeric(rest[0]);
}

inline bool is_between(std::string_view digits, int least, int most) {
  const auto value = number(digits);
  return digits.size() <= 2 && value >= least && value <= most;
}

constexpr bool is_year(std::string_view digits) {
  return digits.size() == 4 && digits >= "1800" && digits < "2100";
}

/// The length of "12:35", "0:04:59" or "7:30pm" at the front of the text, or 0.
inline std::size_t time_length(std::string_view text) {
  const std::size_t hours = leading_digits(text).size();
  if (hours == 0 || hours > 2) return 0;
  std::string_view rest = text.substr(hours);
  for (int part = 0; part < 2 && rest.starts_with(':'); ++part) {
    const std::string_view digits = leading_digits(rest.substr(1));
    if (digits.size() != 2 || digits[0] > '5') break;
    rest.remove_prefix(3);
  }
  if (rest.size() + hours == text.size()) return 0;
  if (const std::string half = lower(rest.substr(0, 2)); half == "am" || half == "pm") {
    rest.remove_prefix(2);
  } else if (rest.starts_with('Z')) {
    rest.remove_prefix(1);
  }
  return ends_figure(rest) ? text.size() - rest.size() : 0;
}

/// Whether up to three groups of digits make a date, in any country's order.
inline bool makes_date(const std::array<std::string_view, 3>& groups) {
  const auto [first, second, third] = groups;
  const auto is_short = [](std::string_view group) { return group.size() <= 2; };
  if (second.empty()) {
    if (first.size() != 8) return is_year(first) && first >= "1900";
    return is_year(first.substr(0, 4)) && is_between(first.substr(4, 2), 1, 12) &&
           is_between(first.substr(6), 1, 31);
  }
  if (third.empty()) {
    return is_year(first) ? is_short(second) || is_year(second)
                          : is_between(first, 1, 12) && is_year(second);
  }
  if (is_year(first)) return is_short(second) && is_short(third);
  return (third.size() == 2 || is_year(third)) && is_between(first, 1, 31) &&
         is_between(second, 1, 31) && (is_between(first, 1, 12) || is_between(second, 1, 12));
}

/// The length of "2024-05-18", "12/3/24", "1841.??.??" or "1980" at the front of the text, with
/// any time that is joined to it, or 0.
inline std::size_t date_length(std::string_view text) {
  std::array<std::string_view, 3> groups{leading_digits(text)};
  std::string_view rest = text.substr(groups[0].size());
  const std::string_view joint = opens_with(rest, "-/.") ? rest.substr(0, 1) : "/";
  for (std::size_t at = 1; at < groups.size() && rest.starts_with(joint); ++at) {
    groups[at] = rest.substr(1, 2) == "??" ? rest.substr(1, 2) : leading_digits(rest.substr(1));
    if (groups[at].empty()) break;
    rest.remove_prefix(1 + groups[at].size());
  }
  if (!makes_date(groups)) return 0;
  if (const std::size_t time = opens_with(rest, "T_") ? time_length(rest.substr(1)) : 0; time > 0) {
    rest.remove_prefix(1 + time);
  }
  return ends_figure(rest) ? text.size() - rest.size() : 0;
}

/// Two numbers of points, as in "1-0", "0 - 1", "1/2:1/2" or "21-43".
struct Points {
  std::string_view text;
  std::string_view joint;  ///< With its spaces.
  Verdict verdict = Verdict::ongoing;
  bool customary = false;  ///< One of those that `result_named` knows, however it is joined.
};

/// The points at the front of the text.
inline std::optional<Points> leading_points(std::string_view text) {
  const auto half_at = [](std::string_view at) {
    return at.starts_with("1/2") || at.starts_with("0.5") ? at.substr(0, 3) : leading_digits(at);
  };
  const std::string_view first = half_at(text);
  if (first.empty() || first.size() > 3) return std::nullopt;
  const std::string_view after_first = text.substr(first.size());
  const std::string_view sign = skip(after_first, " ");
  const std::string_view at_second = skip(sign.substr(sign.empty() ? 0 : 1), " ");
  const std::string_view joint = after_first.substr(0, after_first.size() - at_second.size());
  // "4453 -1" has a signed number in it, and "1: 7" a move number.
  const bool joined = opens_with(sign, "-:") && joint.starts_with(' ') == joint.ends_with(' ');
  const std::string_view second = joined ? half_at(at_second) : "";
  if (second.empty()) {
    if (first != "1/2" || !ends_figure(after_first)) return std::nullopt;
    return Points{first, {}, Verdict::draw, true};
  }
  const std::string_view rest = at_second.substr(second.size());
  if (second.size() > 3 || !ends_figure(rest)) return std::nullopt;
  if (rest.starts_with(joint) && opens_with_digit(rest.substr(joint.size()))) return std::nullopt;
  const std::string plain = std::string(first).append("-").append(second);
  const auto named = result_named(plain);
  const auto verdict = named ? named : result_of_score(plain);
  if (!verdict) return std::nullopt;
  return Points{text.substr(0, text.size() - rest.size()), joint, *verdict, named.has_value()};
}

/// The length of "-2", "+18" or "+1.25" at the front of the text, or 0.
inline std::size_t signed_length(std::string_view text) {
  if (!opens_with(text, "+-")) return 0;
  std::size_t length = 1 + leading_digits(text.substr(1)).size();
  if (length == 1 || length > 3) return 0;
  if (text.substr(length, 1) == "." && opens_with_digit(text.substr(length + 1))) {
    length += 1 + leading_digits(text.substr(length + 1)).size();
  }
  return ends_figure(text.substr(length)) ? length : 0;
}

/// Whether the text is a list of solved positions: on each line a game as one word, then its score.
/// A score could pass for a move, so some must be below 1. The first line may be a header.
inline bool has_score_column(std::string_view text) {
  bool certain = false;
  bool first_line = true;
  for (text = trim(text); !text.empty(); first_line = false) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text = skip(text.substr(line.size()), blanks);
    if (first_line && is_prose(line)) continue;
    const std::string_view moves = line.substr(0, line.find_first_of(" \t,;"));
    const auto score = number(trim(line.substr(moves.size()), " \t,;+"));
    if (!score || !std::ranges::all_of(moves, is_name_part)) return false;
    certain |= *score < 1 && moves.size() > 2;
  }
  return certain;
}

}  // namespace parlor::records::detail
