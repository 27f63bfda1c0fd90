// Finding the game that a command names, and the options that say how it is played.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "plugin/catalog/catalog.hpp"

namespace parlor::cli {

/// The usual plugin folders and those of --plugins.
plugin::CatalogSettings catalog_settings(const Arguments& arguments);

/// GAME, which is required.
Parameter game_parameter();

/// The id in a name as people type it: "Checkers", or "Connect4 3D".
std::string game_id(std::string_view name);

/// The file of the game with that name. A name that ends as a library's does is taken as a file.
std::filesystem::path game_file(const Arguments& arguments, const std::string& game);

/// Loads a plugin into this process, unconfined.
std::unique_ptr<plugin::Game> load_game(const std::filesystem::path& file);

/// --option KEY=VALUE, which is repeatable.
Parameter option_parameter();
/// Those that were given, and no presets. Throws UsageError for one that the game does not have.
Options chosen_options(const Arguments& arguments, const Info& info);

/// Throws UsageError for a game that does not speak UCI.
void expect_uci(const Info& info);

/// --level ID, and the level that it names, or else the strongest.
Parameter level_parameter();
std::string chosen_level(const Arguments& arguments, const Info& info);

inline constexpr int most_movetime = 86'400'000;  ///< Milliseconds.
inline constexpr int most_threads = 64;

/// `own`, then --seed, --movetime, --threads and --book.
std::vector<Parameter> with_search_parameters(std::vector<Parameter> own);
/// `usual`, changed by those of them that were given.
SearchRequest chosen_search(const Arguments& arguments, SearchRequest usual = {});

}  // namespace parlor::cli
