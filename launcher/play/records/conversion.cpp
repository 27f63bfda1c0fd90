// Between a game as a record file holds it and a game as it is stored.
#include "play/records/conversion.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <parlor/text.hpp>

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

/// In seconds, as PGN has it.
std::string control_text(const profiles::ClockSetting& clock) {
  using Seconds = std::chrono::duration<double>;
  return fmt::format("{:.9g}+{:.9g}", Seconds(clock.time).count(),
                     Seconds(clock.increment).count());
}

void add_clocks(const profiles::SavedGame& game, Record& record) {
  if (!game.particulars.clock_settings || !game.clocks) return;
  const auto& [first, second] = *game.particulars.clock_settings;
  if (first == second) {
    record.tags.emplace_back("TimeControl", control_text(first));  // Not translated.
  } else {
    record.tags.emplace_back("FirstTimeControl", control_text(first));    // Not translated.
    record.tags.emplace_back("SecondTimeControl", control_text(second));  // Not translated.
  }
  const auto& readings = game.clocks->after_each_move;
  for (std::uint32_t ply = 0; ply < std::min(readings.size(), record.moves.size()); ++ply) {
    const std::chrono::hh_mm_ss left(readings[ply]);
    record.notes.push_back(
        {.ply = ply + 1,
         .text = fmt::format("[%clk {}:{:02}:{:02}]", left.hours().count(),  // Not translated.
                             left.minutes().count(), left.seconds().count())});
  }
  std::ranges::stable_sort(record.notes, {}, &Note::ply);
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

std::optional<match::Ending> stated_ending(const profiles::SavedGame& game) {
  if (game.origin != profiles::Origin::imported || game.verdict == Verdict::ongoing) return {};
  const Seat loser = game.verdict == Verdict::first ? Seat::second : Seat::first;
  const bool on_time = std::ranges::any_of(game.tags, [](const profiles::Tag& tag) {
    return tag.name == "Termination" && lower(tag.value).starts_with("time");  // Not translated.
  });
  if (game.verdict == Verdict::draw)
    return on_time ? match::Ending::drawn_on_time() : match::Ending::agreed();
  return on_time ? match::Ending::out_of_time(loser) : match::Ending::resigned_by(loser);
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
  add_clocks(game, record);
  if (game.particulars.ending == profiles::EndingKind::time) {
    record.tags.emplace_back("Termination", "time forfeit");  // Not translated.
  }
  return record;
}

}  // namespace parlor::play
