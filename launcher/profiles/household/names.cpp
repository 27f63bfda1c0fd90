// What a profile may be called, and when two names are the same.
#include "profiles/household/names.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <vector>

#include <parlor/utf8.hpp>

#include "base/message.hpp"
#include "base/unicode.hpp"

namespace parlor::profiles {
namespace {

using CodePoint = utf8proc_int32_t;
constexpr CodePoint not_utf8 = -1;

/// Room for 24 of the longest emoji, but not for endless stacks of accents.
constexpr std::size_t longest_name_bytes = 1024;

std::vector<CodePoint> code_points(std::string_view text) {
  std::vector<CodePoint> points;
  while (!text.empty()) {
    const auto code = utf8::take(text).code;
    points.push_back(code ? static_cast<CodePoint>(*code) : not_utf8);
  }
  return points;
}

std::string to_utf8(const std::vector<CodePoint>& points) {
  std::string text;
  for (const CodePoint point : points) utf8::append(text, static_cast<char32_t>(point));
  return text;
}

bool is_control(CodePoint point) {
  const auto category = utf8proc_category(point);
  const bool sets_direction =
      (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP || sets_direction;
}

std::vector<CodePoint> without_end_spaces(std::vector<CodePoint> points) {
  const auto is_space = [](CodePoint point) {
    return point != not_utf8 && utf8proc_category(point) == UTF8PROC_CATEGORY_ZS;
  };
  while (!points.empty() && is_space(points.back())) points.pop_back();
  points.erase(points.begin(), std::ranges::find_if_not(points, is_space));
  return points;
}

std::size_t count_characters(const std::vector<CodePoint>& points) {
  std::size_t count = points.empty() ? 0 : 1;
  utf8proc_int32_t state = 0;
  for (std::size_t at = 1; at < points.size(); ++at) {
    if (utf8proc_grapheme_break_stateful(points[at - 1], points[at], &state)) ++count;
  }
  return count;
}

}  // namespace

Result<std::string> tidy_name(std::string_view typed) {
  const Refusal wrong_length{tr("A name has 2 to 24 characters.")};
  if (typed.size() > longest_name_bytes) return wrong_length;
  const auto points = without_end_spaces(code_points(composed(typed)));
  if (std::ranges::count(points, not_utf8) > 0) return Refusal{tr("A name must be UTF-8 text.")};
  if (std::ranges::any_of(points, is_control)) {
    return Refusal{tr("A name cannot hold tabs, line breaks or other control characters.")};
  }
  std::string name = to_utf8(points);
  const std::size_t length = count_characters(points);
  if (length < 2 || length > 24 || name_key(name).empty()) return wrong_length;
  return name;
}

std::string name_key(std::string_view name) {
  const auto folded = base::normalised(name, base::NormalForm::folded_visible);
  return to_utf8(without_end_spaces(code_points(folded)));
}

std::string composed(std::string_view text) {
  return base::normalised(text, base::NormalForm::composed);
}

}  // namespace parlor::profiles
