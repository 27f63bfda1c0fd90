// parlor profile: list, create, show, export and import profiles, and reset a password.
#include <iostream>

#include <fmt/core.h>
#include <cereal/archives/json.hpp>

#include "base/text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/saves.hpp"

namespace parlor::cli {
namespace {

using profiles::Mode;
using Json = cereal::JSONOutputArchive;

template <class Members>
void json_object(Json& json, const std::string& name, Members members) {
  const std::string key = base::repaired(name);
  json.setNextName(key.c_str());
  json.startNode();
  members();
  json.finishNode();
}

void json_score(Json& json, const std::string& name, const profiles::Score& score) {
  using cereal::make_nvp;
  json_object(json, name, [&] {
    json(make_nvp("wins", score.wins), make_nvp("losses", score.losses),
         make_nvp("ties", score.ties));
  });
}

void json_records(Json& json, const profiles::Tally::Records& records) {
  using cereal::make_nvp;
  const auto for_each_game = [&](const std::string& name, auto wanted, auto members) {
    json_object(json, name, [&] {
      for (const auto& entry : records) {
        if (wanted(entry.second)) json_object(json, entry.first, [&] { members(entry.second); });
      }
    });
  };
  const auto all = [](const auto& /*record*/) { return true; };
  const auto rated = [](const auto& record) { return !record.rating_history.empty(); };
  for_each_game("records", all, [&](const profiles::GameRecord& record) {
    for (const Mode mode : {Mode::computer, Mode::two_players}) {
      json_score(json, std::string(profiles::id_of(mode)), record.in(mode));
    }
  });
  for_each_game("levels", all, [&](const profiles::GameRecord& record) {
    for (const auto& [level, score] : record.levels) json_score(json, level.id, score);
  });
  for_each_game("ratings", rated, [&](const profiles::GameRecord& record) {
    json(make_nvp("rating", record.rating.value), make_nvp("deviation", record.rating.deviation),
         make_nvp("games", record.rating_history.size()));
  });
}

void print_profile_as_json(const profiles::Profile& profile) {
  using cereal::make_nvp;
  Json json(std::cout, Json::Options(/*precision=*/3));
  json(make_nvp("name", base::repaired(profile.name())));
  json_records(json, profile.tally().records());
  json_object(json, "prizes", [&] {
    json.makeArray();
    for (const profiles::PrizeStanding& prize : profile.prizes()) {
      json_object(json, {}, [&] {
        json(make_nvp("id", base::repaired(prize.id)), make_nvp("name", base::repaired(prize.name)),
             make_nvp("earned", prize.earned.has_value()), make_nvp("progress", prize.progress),
             make_nvp("goal", prize.goal));
      });
    }
  });
  json(make_nvp("play_seconds", std::chrono::duration<double>(profile.play_time().total()).count()),
       make_nvp("history", profile.history().size()));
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
    print_score("Two players", record.two_players);
    print_score("Computer", record.computer);
    for (const auto& [level, score] : record.levels) print_score("  " + level.id, score);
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
    for (const auto& profile : all) std::cout << base::printable(profile.name) << '\n';
    return Exit::success;
  }
  if (all.empty()) {
    std::cout << "[]";  // cereal writes nothing at all for an empty root.
  } else {
    Json json(std::cout);
    json.makeArray();
    for (const auto& profile : all) {
      json_object(json, {}, [&] {
        json(cereal::make_nvp("name", base::repaired(profile.name)),
             cereal::make_nvp("has_password", profile.has_password));
      });
    }
  }
  std::cout << '\n';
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
    print_profile_as_json(*profile);
    std::cout << '\n';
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
              {"reset-password", "Remove a forgotten password", {name}, reset_password},
          }};
}

}  // namespace parlor::cli
