// The arguments that a command is given.
#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/number.hpp"
#include "cli/command.hpp"

namespace parlor::cli {

void Arguments::add(const std::string& name, std::vector<std::string> values) {
  if (!values.empty()) values_[name] = std::move(values);
}

bool Arguments::has(std::string_view name) const { return values_.contains(name); }

std::vector<std::string> Arguments::texts(std::string_view name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view name, std::string fallback) const {
  return has(name) ? texts(name).back() : std::move(fallback);
}

int Arguments::number(std::string_view name, int fallback, int least, int most) const {
  if (!has(name)) return fallback;
  if (const auto value = base::number_between(text(name), least, most)) return *value;
  throw UsageError(fmt::format("{} takes a whole number from {} to {}, not {}.", name, least, most,
                               quote(text(name))));
}

std::uint64_t Arguments::seed(std::uint64_t fallback) const {
  if (!has("--seed")) return fallback;
  if (const auto value = parlor::number<std::uint64_t>(text("--seed"))) return *value;
  throw UsageError(fmt::format("--seed takes a whole number from 0 to {}, not {}.", UINT64_MAX,
                               quote(text("--seed"))));
}

platform::Folders Arguments::folders() const {
  platform::Folders usual = platform::find_folders();
  if (has("--saves")) {
    if (text("--saves").empty()) throw UsageError("--saves takes a folder, not an empty name.");
    usual.saves = std::filesystem::absolute(text("--saves"));
  }
  return usual;
}

}  // namespace parlor::cli
