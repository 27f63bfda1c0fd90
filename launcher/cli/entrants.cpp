#include "cli/entrants.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "cli/games.hpp"
#include "match/players/computer.hpp"
#include "match/players/gtp_player.hpp"
#include "match/players/random_player.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {
namespace {

struct UciSetting {
  std::vector<std::string> sides;  ///< "A", "B" or both.
  std::string name;
  std::string value;
};

std::vector<UciSetting> uci_settings(const Arguments& arguments) {
  std::vector<UciSetting> settings;
  for (const std::string& given : arguments.texts("--uci-option")) {
    UciSetting setting{.sides = {"A", "B"}};
    std::string_view text = given;
    if (text.starts_with("A:") || text.starts_with("B:")) {
      setting.sides = {given.substr(0, 1)};
      text.remove_prefix(2);
    }
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
      throw UsageError(fmt::format("--uci-option takes NAME=VALUE, not {}.", quote(given)));
    }
    if (std::ranges::none_of(setting.sides, [&](const std::string& side) {
          return arguments.text(side).starts_with(uci_prefix);
        })) {
      throw UsageError(fmt::format("--uci-option {} is for no uci: player.", quote(given)));
    }
    setting.name = trim(text.substr(0, equals));
    setting.value = trim(text.substr(equals + 1));
    settings.push_back(std::move(setting));
  }
  return settings;
}

std::string command_after(std::string_view prefix, const std::string& name) {
  if (trim(name) == prefix) throw UsageError(fmt::format("{} needs a command after it.", prefix));
  return name.substr(prefix.size());
}

std::shared_ptr<match::UciEngine> started_engine(const Arguments& arguments, const Info& info,
                                                 const std::string& side) {
  expect_uci(info);
  match::UciPlan plan{.command = command_after(uci_prefix, arguments.text(side))};
  for (const auto& [sides, name, value] : uci_settings(arguments)) {
    if (std::ranges::count(sides, side) > 0) plan.options.emplace_back(name, value);
  }
  auto engine = std::make_shared<match::UciEngine>(std::move(plan));
  const std::string name = value_of(engine->prepare(info, chosen_options(arguments, info)));
  fmt::print(stderr, "{} is {}\n", side, name);
  return engine;
}

Entrant enter(const Arguments& arguments, plugin::Game& rules, const std::filesystem::path& file,
              const std::string& side) {
  const std::string name = arguments.text(side);
  if (name == "random")
    return {.name = name, .player = std::make_unique<match::RandomPlayer>(rules)};
  if (name.starts_with(gtp_prefix)) {
    const std::string command = command_after(gtp_prefix, name);
    if (arguments.has("--openings")) throw UsageError("GTP cannot be given --openings.");
    const Options options = chosen_options(arguments, rules.info());
    return {.name = name, .player = match::gtp_player(rules, options, command)};
  }
  const bool outside = name.starts_with(uci_prefix);
  if (const auto level = plugin::find_level(rules.info(), name); !level && !outside) {
    throw UsageError(level.reason() + " A player may also be random, gtp:COMMAND or uci:COMMAND.");
  }
  auto thinker = std::make_unique<match::Thinker>(load_game(file));
  auto computer =
      std::make_unique<match::Computer>(*thinker, chosen_search(arguments, {.level = name}));
  if (outside) computer->set_engine(started_engine(arguments, rules.info(), side));
  return {name, std::move(thinker), std::move(computer)};
}

}  // namespace

Parameter uci_option_parameter() {
  return {"--uci-option", "[A:|B:]NAME=VALUE", "Set an option of the uci: players (repeatable)",
          Presence::repeated};
}

std::array<Entrant, 2> enter_players(const Arguments& arguments, plugin::Game& rules,
                                     const std::filesystem::path& file) {
  uci_settings(arguments);  // They are checked even if no player will read them.
  return {enter(arguments, rules, file, "A"), enter(arguments, rules, file, "B")};
}

}  // namespace parlor::cli
