// parlor review: each side's accuracy and mistakes, for every game in a record file.
#include <cmath>
#include <cstdio>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "cli/commands/commands.hpp"
#include "cli/games.hpp"
#include "cli/json.hpp"
#include "cli/record_file.hpp"
#include "match/match.hpp"
#include "match/reviewer.hpp"
#include "play/records/faults.hpp"

namespace parlor::cli {
namespace {

std::vector<std::string> sequel_of(const match::Assessment& value) {
  return {value.line.begin() + 1, value.line.end()};
}

std::optional<long> luck_points(const match::Review& review, Seat seat) {
  const auto luck = review.luck(seat);
  return luck ? std::optional(std::lround(100 * *luck)) : std::nullopt;
}

Json review_json(const match::Review& review, const Info& info) {
  const auto by_seat = [](const auto& figure) {
    Json both = Json::array();
    for (const Seat seat : {Seat::first, Seat::second}) {
      const auto value = figure(seat);
      both.push_back(value ? Json(*value) : Json());
    }
    return both;
  };
  Json json{{"accuracy", by_seat([&](Seat seat) { return review.accuracy(seat); })},
            {"mistakes", Json::array()}};
  for (const auto& [ply, mistake] : review.mistakes()) {
    json["mistakes"].push_back({{"ply", ply + 1},
                                {"played", mistake.played.move()},
                                {"better", mistake.best.move()},
                                {"mark", match::mark_of(mistake.grade)},
                                {"line", sequel_of(mistake.played)},
                                {"why", mistake.why.sentence}});
  }
  if (info.traits.rolls)
    json["luck"] = by_seat([&](Seat seat) { return luck_points(review, seat); });
  return json;
}

void print_review(const match::Review& review, const Info& info,
                  const std::vector<plugin::Ply>& plies) {
  for (const Seat seat : {Seat::first, Seat::second}) {
    const auto accuracy = review.accuracy(seat);
    const auto luck = luck_points(review, seat);
    if (!accuracy) continue;
    fmt::print("  {}: accuracy {}%, mistakes {}{}\n", info.seat_names[index(seat)], *accuracy,
               review.mistakes_of(seat), luck ? fmt::format(", luck {:+}", *luck) : "");
  }
  for (const auto& [ply, mistake] : review.mistakes()) {
    fmt::print("  Move {}: {} played {}{} Better was {}. {}\n", match::move_number(plies, ply),
               info.seat_names[index(mistake.best.turn)], mistake.played.move(),
               match::mark_of(mistake.grade), mistake.best.move(), mistake.why.sentence);
    const std::vector<std::string> punishment = sequel_of(mistake.played);
    if (!punishment.empty()) fmt::print("    Then {}\n", join(punishment));
  }
}

void review_record(match::Assessor& assessor, const Record& record, std::size_t at, bool json) {
  const plugin::Line line{record.options, record.position, record.moves};
  const Info& info = assessor.game().info();
  const match::Review review = match::review(assessor, line);
  if (json) return fmt::print("{}\n", review_json(review, info).dump());
  const auto& [first, second] = record.players;
  const bool named = !first.empty() && !second.empty();
  fmt::print("Game {}{}\n", at + 1, named ? fmt::format(": {} - {}", first, second) : "");
  print_review(review, info, value_of(assessor.game().replay(line, {})).plies);
}

Exit run_review(const Arguments& arguments) {
  const auto game =
      value_of(plugin::Catalog(catalog_settings(arguments)).open(game_id(arguments.text("GAME"))));
  const std::vector<Record> games = games_in_file(*game, arguments.text("FILE"));
  const bool json = arguments.has("--json");
  match::Notebook notebook;
  match::Assessor assessor(*game, notebook);
  for (std::size_t at = 0; at < games.size(); ++at) {
    print_warnings(at, games[at]);
    if (games[at].error.empty()) {
      review_record(assessor, games[at], at, json);
    } else if (const std::string error = play::describe_error(at, games[at]); json) {
      fmt::print("{}\n",
                 Json{{"error", error}}.dump(-1, ' ', false, Json::error_handler_t::replace));
    } else {
      fmt::print("error: {}\n", error);
    }
    std::fflush(stdout);
  }
  return exit_after_reading(games);
}

}  // namespace

Command review_command() {
  return {
      "review",
      "Print each side's accuracy and mistakes for the games in a record file",
      {game_parameter(), record_file_parameter(), {"--json", "", "Print a line of JSON a game"}},
      run_review};
}

}  // namespace parlor::cli
