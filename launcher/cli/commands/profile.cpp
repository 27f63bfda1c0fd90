// parlor profile: list, create, show, export, import and join profiles, and reset a password.
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/json.hpp"
#include "cli/saves.hpp"
#include "play/replay.hpp"

namespace parlor::cli {
namespace {

using profiles::Mode;

Json json_of(const profiles::Score& score) {
  return {{"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}};
}

double to_thousandths(double number) { return std::trunc(number * 1000) / 1000; }

Json json_of(const profiles::SoloRecord& record) {
  Json json = {{"solved", record.solved}, {"stuck", record.stuck}, {"best", Json::object()}};
  for (const auto& [variant, game] : record.bests) {
    json["best"][base::repaired(variant)] = {{"solved", game.verdict == Verdict::first},
                                             {"merit", game.particulars.score.value_or(0)},
                                             {"moves", play::moves_in(game)},
                                             {"helped", game.assisted}};
  }
  return json;
}

void print_profile_as_json(const profiles::Profile& profile, const Saves& saves) {
  Json json = {{"name", base::repaired(profile.name())},
               {"records", Json::object()},
               {"levels", Json::object()},
               {"ratings", Json::object()},
               {"prizes", Json::array()},
               {"play_seconds", std::chrono::duration<double>(profile.play_time().total()).count()},
               {"history", profile.history().find().size()},
               {"rivals", Json::object()}};
  for (const auto& [id, record] : profile.tally().records()) {
    const std::string game = base::repaired(id);
    for (const Mode mode : {Mode::computer, Mode::two_players}) {
      json["records"][game][std::string(profiles::id_of(mode))] = json_of(record.in(mode));
    }
    json["records"][game][profiles::network_id] = json_of(record.network);
    if (record.alone.games() > 0)
      json["records"][game][profiles::one_player_id] = json_of(record.alone);
    json["levels"][game] = Json::object();
    for (const profiles::LevelScore& line : record.levels) {
      json["levels"][game][base::repaired(line.level.id)] = json_of(line.score);
    }
    if (record.rating_history.empty()) continue;
    json["ratings"][game] = {{"rating", to_thousandths(record.rating.value)},
                             {"deviation", to_thousandths(record.rating.deviation)},
                             {"games", record.rating_history.size()}};
  }
  for (const profiles::Rival& rival : profiles::rivals_of(profile.tally(), saves->list())) {
    for (const auto& [game, score] : rival.games) {
      json["rivals"][base::repaired(rival.name)][base::repaired(game)] = json_of(score);
    }
  }
  for (const profiles::PrizeStanding& prize : profile.prizes()) {
    json["prizes"].push_back({{"id", base::repaired(prize.id)},
                              {"name", base::repaired(prize.name)},
                              {"earned", prize.earned.has_value()},
                              {"progress", prize.progress},
                              {"goal", prize.goal}});
  }
  print_json(json);
}

void print_profile_as_text(const profiles::Profile& profile) {
  const auto print_score = [](const std::string& label, const profiles::Score& score) {
    if (score.games() == 0) return;
    fmt::print("  {:<14}{} won, {} lost, {} tied\n", base::printable(label), score.wins,
               score.losses, score.ties);
  };
  fmt::print("{}\nGames finished: {}\nPlay time: {}\n", base::printable(profile.name()),
             profile.tally().total().games(), profiles::duration_text(profile.play_time().total()));
  for (const auto& [game, record] : profile.tally().records()) {
    fmt::print("\n{}\n", base::printable(game));
    if (record.alone.games() > 0) {
      fmt::print("  {:<14}{} solved, {} stuck\n", "One player", record.alone.solved,
                 record.alone.stuck);
    }
    print_score("Two players", record.two_players);
    print_score("Network", record.network);
    print_score("Computer", record.computer);
    for (const auto& line : record.levels) print_score("  " + line.level.id, line.score);
    if (record.rating_history.empty()) continue;
    fmt::print("  {:<14}{:.0f} ± {:.0f}\n", "Rating", record.rating.value, record.rating.deviation);
  }
  const char* heading = "\nPrizes\n";
  for (const profiles::PrizeStanding& prize : profile.prizes()) {
    if (!prize.earned) continue;
    fmt::print("{}  {}: {}\n", std::exchange(heading, ""), base::printable(prize.name),
               base::printable(prize.description));
  }
}

Exit list_profiles(const Arguments& arguments) {
  const Saves saves(arguments);
  const std::vector<profiles::ProfileInfo> all = saves->list();
  if (!arguments.has("--json")) {
    for (const auto& profile : all) fmt::print("{}\n", base::printable(profile.name));
    return Exit::success;
  }
  Json list = Json::array();
  for (const auto& profile : all) {
    list.push_back(
        {{"name", base::repaired(profile.name)}, {"has_password", profile.has_password}});
  }
  print_json(list);
  return Exit::success;
}

Exit report_profile(std::string_view what_happened, const profiles::ProfileInfo& profile) {
  fmt::print("{} {}.\n", what_happened, profile.name);
  return Exit::success;
}

Exit create_profile(const Arguments& arguments) {
  const Saves saves(arguments);
  const std::string name = value_of(saves->check_name(arguments.text("NAME")));
  return report_profile("Created", value_of(saves->create(name, {}, saves.approval())));
}

Exit show_profile(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto profile = value_of(saves->inspect(value_of(saves->find(arguments.text("NAME"))).id));
  if (arguments.has("--json")) {
    print_profile_as_json(*profile, saves);
  } else {
    print_profile_as_text(*profile);
  }
  return Exit::success;
}

Exit export_profile(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto profile = value_of(saves->find(arguments.text("NAME")));
  const std::filesystem::path file = arguments.text("FILE");
  if (exists(symlink_status(file))) {
    throw std::runtime_error(base::printable(file.string()) +
                             " already exists; nothing was changed.");
  }
  value_of(saves->export_profile(profile.id, file));
  return report_profile("Exported", profile);
}

Exit join_profile(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto who = value_of(saves->find(arguments.text("NAME")));
  const profiles::Bundle copy = value_of(profiles::read_export(arguments.text("FILE")));
  const auto profile = value_of(saves->open(who.id, saves.approval()));
  profile->absorb(copy);
  if (const auto cause = profile->secure()) {
    throw std::runtime_error(fmt::format("Not all of it could be saved: {}.", *cause));
  }
  return report_profile("Joined the copy to", who);
}

Exit import_profile(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto added =
      saves->import_profile(arguments.text("FILE"), arguments.text("--name"), saves.approval());
  return report_profile("Imported", value_of(added));
}

Exit reset_password(const Arguments& arguments) {
  const Saves saves(arguments);
  const auto profile = value_of(saves->find(arguments.text("NAME")));
  // Otherwise a child could take the password off a profile that has no limits.
  saves.approval();
  return report_profile("Removed the password of", value_of(saves->set_password(profile.id, {})));
}

}  // namespace

Command profile_command() {
  const Parameter name{"NAME", "", "A profile's name, in any case", Presence::required};
  const Parameter file{"FILE", "", "An exported profile", Presence::required};
  const Parameter json{"--json", "", "Print JSON"};
  return {.name = "profile",
          .summary = "List, create, show, export and import profiles",
          .parameters = {json},
          .subcommands = {
              {"list", "Print the profiles' names", {}, list_profiles},
              {"create", "Add a profile", {name}, create_profile},
              {"show", "Print records, ratings, prizes and play time", {name}, show_profile},
              {"export", "Write a whole profile as one file", {name, file}, export_profile},
              {"import",
               "Add an exported profile",
               {file, {"--name", "NAME", "Give it another name"}},
               import_profile},
              {"join", "Add an exported copy's games to a profile", {name, file}, join_profile},
              {"reset-password", "Remove a forgotten password", {name}, reset_password},
          }};
}

}  // namespace parlor::cli
