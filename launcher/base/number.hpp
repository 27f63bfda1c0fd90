// The one parser of numbers that must lie in a range.
#pragma once

#include <optional>
#include <string_view>

#include <parlor/text.hpp>

namespace parlor::base {

/// The number that the whole text spells, if it is from `least` to `most`, both included. Blanks
/// and a plus sign are refused, and "nan" is in no range.
template <class Number>
std::optional<Number> number_between(std::string_view text, Number least, Number most) {
  const auto value = number<Number>(text);
  return value && least <= *value && *value <= most ? value : std::nullopt;
}

}  // namespace parlor::base
