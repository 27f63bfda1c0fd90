#include "records/marks.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include <parlor/text.hpp>

namespace chess {
namespace {

struct Mark {
  std::string_view sign;
  int number;
};

/// Of two signs for one number, the first is written.
constexpr auto known_marks = std::to_array<Mark>(
    {{"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},  {"!?", 5},   {"?!", 6},   {"=", 10},
     {"==", 11}, {"∞", 13},   {"+=", 14},  {"=+", 15}, {"+/-", 16}, {"-/+", 17}, {"+-", 18},
     {"-+", 19}, {"+/=", 14}, {"=/+", 15}, {"⩲", 14},  {"⩱", 15},   {"∓", 17}});

}  // namespace

std::optional<int> mark_number(std::string_view text) {
  if (text.starts_with('$')) return parlor::number<std::uint8_t>(text.substr(1));
  const auto* const found = std::ranges::find(known_marks, text, &Mark::sign);
  return found == known_marks.end() ? std::nullopt : std::optional(found->number);
}

std::string mark_text(int number) {
  const auto* const found = std::ranges::find(known_marks, number, &Mark::number);
  return found == known_marks.end() ? '$' + std::to_string(number) : std::string(found->sign);
}

}  // namespace chess
