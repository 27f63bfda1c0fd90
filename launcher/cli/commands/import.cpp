// parlor import: the games in a record file, printed and perhaps added to a profile's history.
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/record_file.hpp"
#include "cli/saves.hpp"
#include "play/records/conversion.hpp"
#include "play/records/faults.hpp"

namespace parlor::cli {
namespace {

std::unique_ptr<profiles::Profile> open_for_import(const Saves& saves, const std::string& name) {
  const profiles::ProfileInfo info = value_of(saves->find(name));
  if (auto profile = saves->open(info.id); profile || !info.is_guest())
    return value_of(std::move(profile));
  return value_of(saves->open(info.id, saves.approval()));
}

void keep(profiles::Profile& profile, profiles::Shipment& shipment) {
  const profiles::ImportProgress progress = profile.import_all(shipment);
  if (!progress.failure.empty()) throw std::runtime_error(profiles::shortfall_text(progress));
  if (progress.known == 0) return;
  fmt::print(stderr, "Already in the history, and not added again: {} of {} games.\n",
             progress.known, progress.total);
}

Exit run_import(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto profile =
      arguments.has("--profile") ? open_for_import(saves, arguments.text("--profile")) : nullptr;
  const auto game =
      value_of(plugin::Catalog(catalog_settings(arguments)).open(game_id(arguments.text("GAME"))));
  std::vector<Record> games = games_in_file(*game, arguments.text("FILE"));

  auto shipment = profile ? std::optional(profile->new_shipment()) : std::nullopt;
  for (std::size_t at = 0; at < games.size(); ++at) {
    print_warnings(at, games[at]);
    if (!games[at].error.empty()) {
      fmt::print("error: {}\n", play::describe_error(at, games[at]));
      continue;
    }
    fmt::print("{}\n", join(games[at].moves));
    if (profile)
      value_of(shipment->add(play::from_record(std::exchange(games[at], {}), game->info())));
  }
  if (profile) keep(*profile, *shipment);
  return exit_after_reading(games);
}

}  // namespace

Command import_command() {
  return {"import",
          "Print the moves of each game in a record file",
          {game_parameter(),
           record_file_parameter(),
           {"--profile", "NAME", "Add the games to this profile's history"}},
          run_import};
}

}  // namespace parlor::cli
