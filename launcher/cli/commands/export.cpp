// parlor export: a profile's games, oldest first, as a record file.
#include <algorithm>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/saves.hpp"
#include "play/records/conversion.hpp"
#include "play/records/records.hpp"
#include "play/rules_version.hpp"

namespace parlor::cli {
namespace {

std::string chosen_format(const Arguments& arguments, plugin::Game& game) {
  std::vector<std::string> ids;
  for (const Choice& format : play::export_formats(game)) ids.push_back(format.id);
  std::string id = lower(arguments.text("--format", ids.front()));
  if (std::ranges::find(ids, id) != ids.end()) return id;
  throw UsageError(fmt::format("--format takes {} for {}, not {}.", join(ids, " or "),
                               game.info().name, quote(id)));
}

Exit run_export(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto profile =
      value_of(saves->inspect(value_of(saves->find(arguments.text("--profile"))).id));
  const auto game =
      value_of(plugin::Catalog(catalog_settings(arguments)).open(game_id(arguments.text("GAME"))));
  const std::string format = chosen_format(arguments, *game);
  std::vector<std::size_t> indices = profile->history().find({.game = game->info().id});
  std::ranges::reverse(indices);
  std::size_t left_out = 0;
  for (const std::size_t at : indices) {
    profiles::SavedGame saved = value_of(profile->history().game(at));
    if (play::other_rules(saved, game->info())) {
      ++left_out;
      continue;
    }
    const Record record = play::to_record(std::move(saved), game->info());
    fmt::print("{}", value_of(play::export_records(*game, {&record, 1}, format)));
  }
  if (left_out == 0) return Exit::success;
  throw std::runtime_error(fmt::format(
      "{} of {} games left out: the rules of {} now differ from those that they were played under.",
      left_out, indices.size(), game->info().name));
}

}  // namespace

Command export_command() {
  return {"export",
          "Print a profile's games as a record file",
          {game_parameter(),
           {"--profile", "NAME", "Whose games", Presence::required},
           {"--format", "ID", "One of the game's file suffixes, or moves for a plain move list"}},
          run_export};
}

}  // namespace parlor::cli
