// Holds a record's options to those that the game declares.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/info.hpp"
#include "parlor/listing.hpp"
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

inline std::string why_not_allowed(const Option& option, std::string_view value) {
  const auto id = arg<"option">(option.id);
  const auto given = arg<"value">(quote(value));
  if (option.kind == Option::Kind::toggle) {
    // TRANSLATORS: "on" and "off" are typed so in every language.
    return phrase("The option {option} is on or off, not {value}.", id, given);
  }
  if (option.kind == Option::Kind::number) {
    return phrase("The option {option} is a number from {least} to {most}, not {value}.", id,
                  arg<"least">(option.least), arg<"most">(option.most), given);
  }
  std::vector<std::string> ids;
  ids.reserve(option.choices.size());
  for (const Choice& choice : option.choices) ids.push_back(choice.id);
  return phrase("The option {option} is one of {choices}, not {value}.", id,
                arg<"choices">(listed(ids, ListOf::items)), given);
}

}  // namespace detail

/// A valid value for every declared option: the given one, or else its preset.
inline Result<Options> filled_options(const std::vector<Option>& declared, Options given) {
  for (const auto& [id, value] : given) {
    const auto option = std::ranges::find(declared, id, &Option::id);
    if (option == declared.end())
      return Refusal{phrase("The game has no option {option}.", arg<"option">(quote(id)))};
    if (allows(*option, value)) continue;
    return Refusal{detail::why_not_allowed(*option, value)};
  }
  for (const Option& option : declared) given.emplace(option.id, option.preset);
  return given;
}

}  // namespace parlor::records
