// Between a game as a record file holds it and a game as it is stored.
#include "play/records/conversion.hpp"

#include <utility>

#include <fmt/format.h>

#include "platform/calendar.hpp"

namespace parlor::play {
namespace {

void add_moment(std::chrono::system_clock::time_point moment, Record& record) {
  const auto [day, time, zone] = platform::on_calendar(moment);
  const std::string date =
      fmt::format("{:04}.{:02}.{:02}", static_cast<int>(day.year()),
                  static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
  const std::string clock = fmt::format("{:02}:{:02}:{:02}", time.hours().count(),
                                        time.minutes().count(), time.seconds().count());
  record.tags = {{"Date", date}, {"Time", clock}, {"TimeZone", zone}};  // Not translated.
}

}  // namespace

profiles::SavedGame from_record(Record record, const Info& info) {
  profiles::SavedGame game{.game = info.id,
                           .rules_version = info.rules_version,
                           .options = std::move(record.options),
                           .start = std::move(record.position),
                           .players = std::move(record.players),
                           .moves = std::move(record.moves),
                           .verdict = record.verdict};
  for (const Option& option : info.options) game.options.try_emplace(option.id, option.preset);
  for (auto& [name, value] : record.tags) game.tags.push_back({std::move(name), std::move(value)});
  game.notes = std::move(record.notes);
  return game;
}

Options without_presets(const Info& info, Options options) {
  for (const Option& option : info.options) {
    const auto chosen = options.find(option.id);
    if (chosen != options.end() && chosen->second == option.preset) options.erase(chosen);
  }
  return options;
}

Record to_record(profiles::SavedGame game, const Info& info) {
  Record record{.players = std::move(game.players),
                .verdict = game.verdict,
                .options = without_presets(info, std::move(game.options)),
                .position = std::move(game.start),
                .moves = std::move(game.moves)};
  if (game.origin == profiles::Origin::played) add_moment(game.updated, record);
  for (auto& [name, value] : game.tags) record.tags.emplace_back(std::move(name), std::move(value));
  record.notes = std::move(game.notes);
  return record;
}

}  // namespace parlor::play
