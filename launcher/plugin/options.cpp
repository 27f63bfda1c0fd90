// Checking option values against what a game declares.
#include "plugin/options.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <parlor/text.hpp>

namespace parlor::plugin {
namespace {

template <class Item>
std::string listed_ids(const std::vector<Item>& items) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  return ids.empty() ? "none" : join(ids, ", ");
}

std::string accepted_values(const Option& option) {
  if (option.kind == Option::Kind::toggle) return "on or off";
  if (option.kind == Option::Kind::choice) return "one of " + listed_ids(option.choices);
  return fmt::format("a number from {} to {}", option.least, option.most);
}

}  // namespace

bool accepts(const Option& option, std::string_view value) {
  if (option.kind == Option::Kind::toggle) return value == "on" || value == "off";
  if (option.kind == Option::Kind::choice) {
    return std::ranges::find(option.choices, value, &Choice::id) != option.choices.end();
  }
  const auto amount = number(value);
  return amount && *amount >= option.least && *amount <= option.most;
}

Result<Options> with_presets(const Info& info, const Options& chosen) {
  for (const auto& [id, value] : chosen) {
    const auto option = std::ranges::find(info.options, id, &Option::id);
    if (option == info.options.end()) {
      return Refusal{fmt::format("{} has no option {}. It has: {}.", info.name, quote(id),
                                 listed_ids(info.options))};
    }
    if (!accepts(*option, value)) {
      return Refusal{
          fmt::format("The option {} is {}, not {}.", id, accepted_values(*option), quote(value))};
    }
  }
  Options complete = chosen;
  for (const Option& option : info.options) complete.emplace(option.id, option.preset);
  return complete;
}

Result<Level> find_level(const Info& info, std::string_view id) {
  const auto level = std::ranges::find(info.levels, id, &Level::id);
  if (level != info.levels.end()) return *level;
  return Refusal{fmt::format("{} has no level {}. It has: {}.", info.name, quote(id),
                             listed_ids(info.levels))};
}

}  // namespace parlor::plugin
