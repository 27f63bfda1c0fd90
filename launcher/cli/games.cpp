// Finding the game that a command names, and the options that say how it is played.
#include "cli/games.hpp"

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "platform/library_file.hpp"
#include "plugin/abi/local_game.hpp"
#include "plugin/options.hpp"

namespace parlor::cli {

plugin::CatalogSettings catalog_settings(const Arguments& arguments) {
  std::vector<std::filesystem::path> extra;
  for (const std::string& folder : arguments.texts("--plugins")) {
    std::error_code unknown;
    const auto status = std::filesystem::status(folder, unknown);
    if (folder.empty() || (exists(status) && !is_directory(status))) {
      throw UsageError(fmt::format("--plugins takes a folder, and \"{}\" is not one.", folder));
    }
    extra.emplace_back(folder);
  }
  return plugin::usual_settings(arguments.folders(), std::move(extra));
}

Parameter game_parameter() {
  return {"GAME", "", "A game's id, as `parlor plugins` lists it", Presence::required};
}

std::string game_id(std::string_view name) { return join(words(lower(name)), "-"); }

std::filesystem::path game_file(const Arguments& arguments, const std::string& game) {
  if (platform::has_library_ending(game)) return game;
  return value_of(plugin::Catalog(catalog_settings(arguments)).find(game_id(game))).file;
}

std::unique_ptr<plugin::Game> load_game(const std::filesystem::path& file) {
  try {
    return std::make_unique<plugin::LocalGame>(file);
  } catch (const plugin::Failure& failure) {
    throw std::runtime_error(fmt::format("{} is rejected: {}.", file.string(), failure.what()));
  }
}

Parameter option_parameter() {
  return {"--option", "KEY=VALUE", "Set one of the game's rules (repeatable)", Presence::repeated};
}

Options chosen_options(const Arguments& arguments, const Info& info) {
  Options options;
  for (const std::string& setting : arguments.texts("--option")) {
    const auto equals = setting.find('=');
    if (equals == std::string::npos) {
      throw UsageError(fmt::format("--option takes KEY=VALUE, not {}.", quote(setting)));
    }
    options[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  value_of<UsageError>(plugin::with_presets(info, options));
  return options;
}

void expect_uci(const Info& info) {
  if (!info.uci) throw UsageError(fmt::format("{} cannot be played through UCI.", info.name));
}

Parameter level_parameter() {
  return {"--level", "ID", "The first level; the strongest by default"};
}

std::string chosen_level(const Arguments& arguments, const Info& info) {
  const std::string level = arguments.text("--level", info.levels.back().id);
  return value_of<UsageError>(plugin::find_level(info, level)).id;
}

std::vector<Parameter> with_search_parameters(std::vector<Parameter> own) {
  own.insert(own.end(),
             {{"--seed", "N", "Decides among equal moves"},
              {"--movetime", "MS", "The time for a move at master level"},
              {"--threads", "N", "How many threads may search"},
              {"--book", "WORD", "Use opening books", Presence::optional, {"on", "off"}}});
  return own;
}

SearchRequest chosen_search(const Arguments& arguments, SearchRequest usual) {
  const auto movetime = static_cast<int>(usual.movetime.count());
  usual.seed = arguments.seed(usual.seed);
  usual.movetime =
      std::chrono::milliseconds(arguments.number("--movetime", movetime, 1, most_movetime));
  usual.threads = arguments.number("--threads", usual.threads, 1, most_threads);
  if (arguments.has("--book")) usual.book = arguments.text("--book") == "on";
  return usual;
}

}  // namespace parlor::cli
