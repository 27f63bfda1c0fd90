// Holds a record's options to those that the game declares.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/info.hpp"
#include "parlor/result.hpp"
#include "parlor/rules.hpp"
#include "parlor/text.hpp"

namespace parlor::records {

inline bool allows(const Option& option, std::string_view value) {
  if (option.kind == Option::Kind::toggle) return value == "on" || value == "off";
  if (option.kind == Option::Kind::choice) {
    return std::ranges::find(option.choices, value, &Choice::id) != option.choices.end();
  }
  const auto given = number(value);
  return given && *given >= option.least && *given <= option.most;
}

namespace detail {

inline std::string allowed_values(const Option& option) {
  if (option.kind == Option::Kind::toggle) return "on or off";
  if (option.kind == Option::Kind::number) {
    return "a number from " + std::to_string(option.least) + " to " + std::to_string(option.most);
  }
  std::vector<std::string> ids;
  ids.reserve(option.choices.size());
  for (const Choice& choice : option.choices) ids.push_back(choice.id);
  return "one of " + join(ids, ", ");
}

}  // namespace detail

/// A valid value for every declared option: the given one, or else its preset.
inline Result<Options> filled_options(const std::vector<Option>& declared, Options given) {
  for (const auto& [id, value] : given) {
    const auto option = std::ranges::find(declared, id, &Option::id);
    if (option == declared.end()) return Refusal{"The game has no option " + quote(id) + "."};
    if (allows(*option, value)) continue;
    return Refusal{"The option " + id + " is " + detail::allowed_values(*option) + ", not " +
                   quote(value) + "."};
  }
  for (const Option& option : declared) given.emplace(option.id, option.preset);
  return given;
}

}  // namespace parlor::records
