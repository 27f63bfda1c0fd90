// Checking option values against what a game declares.
#include "plugin/options.hpp"

#include <algorithm>

#include <parlor/records/options.hpp>
#include <parlor/text.hpp>

#include "base/message.hpp"

namespace parlor::plugin {
namespace {

template <class Item>
std::string listed_ids(const std::vector<Item>& items) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  return join(ids, ", ");
}

Refusal no_such_option(const Info& info, std::string_view id) {
  const auto game = arg<"game">(info.name);
  const auto asked = arg<"id">(quote(id));
  if (info.options.empty()) return {tr("{game} has no option {id}. It has: none.", game, asked)};
  return {tr("{game} has no option {id}. It has: {ids}.", game, asked,
             arg<"ids">(listed_ids(info.options)))};
}

Refusal no_such_value(const Option& option, std::string_view value) {
  const auto id = arg<"id">(option.id);
  const auto asked = arg<"value">(quote(value));
  if (option.kind == Option::Kind::toggle) {
    return {tr("The option {id} is on or off, not {value}.", id, asked)};
  }
  if (option.kind == Option::Kind::choice) {
    return {tr("The option {id} is one of {ids}, not {value}.", id, asked,
               arg<"ids">(listed_ids(option.choices)))};
  }
  return {tr("The option {id} is a number from {least} to {most}, not {value}.", id, asked,
             arg<"least">(option.least), arg<"most">(option.most))};
}

}  // namespace

bool accepts(const Option& option, std::string_view value) {
  return records::allows(option, value);
}

Result<Options> with_presets(const Info& info, const Options& chosen) {
  for (const auto& [id, value] : chosen) {
    const auto option = std::ranges::find(info.options, id, &Option::id);
    if (option == info.options.end()) return no_such_option(info, id);
    if (!accepts(*option, value)) return no_such_value(*option, value);
  }
  Options complete = chosen;
  for (const Option& option : info.options) complete.emplace(option.id, option.preset);
  return complete;
}

Result<Level> find_level(const Info& info, std::string_view id) {
  const auto level = std::ranges::find(info.levels, id, &Level::id);
  if (level != info.levels.end()) return *level;
  const auto game = arg<"game">(info.name);
  const auto asked = arg<"id">(quote(id));
  if (info.levels.empty())
    return Refusal{tr("{game} has no level {id}. It has: none.", game, asked)};
  return Refusal{tr("{game} has no level {id}. It has: {ids}.", game, asked,
                    arg<"ids">(listed_ids(info.levels)))};
}

}  // namespace parlor::plugin
