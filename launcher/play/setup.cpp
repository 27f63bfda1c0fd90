#include "play/setup.hpp"

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "play/records/faults.hpp"
#include "play/records/records.hpp"
#include "plugin/moves.hpp"
#include "plugin/options.hpp"
#include "profiles/progress/rating.hpp"

namespace parlor::play {
namespace {

using profiles::FirstMove;

/// A game's levels with their ranks and ratings.
std::vector<profiles::RatedLevel> ladder_of(const Info& info) {
  std::vector<profiles::RatedLevel> ladder;
  const int count = static_cast<int>(info.levels.size());
  for (const Level& level : info.levels) {
    const int rank = static_cast<int>(ladder.size());
    const int declared = static_cast<int>(std::lround(level.rating));
    ladder.push_back(
        {level.id, rank, declared > 0 ? declared : profiles::default_level_rating(rank, count)});
  }
  return ladder;
}

}  // namespace

profiles::Choices choices_for(const profiles::Profile& profile, const Info& info,
                              const Launch& launch) {
  const Defaults& defaults = info.defaults;
  const FirstMove first = defaults.starter == Starter::person ? FirstMove::me : FirstMove::computer;
  profiles::Choices choices = profile.choices(info.id).value_or(
      profiles::Choices{.mode = defaults.mode, .level = defaults.level, .first = first});
  choices.mode = launch.mode.value_or(choices.mode);
  choices.level = launch.level.value_or(choices.level);
  choices.first = launch.first.value_or(choices.first);
  if (!plugin::find_level(info, choices.level)) choices.level = defaults.level;
  if (!plugin::find_level(info, choices.level)) choices.level = info.levels.front().id;
  Options options;
  for (const Option& option : info.options) {
    const auto given = launch.options.find(option.id);
    const std::string& value =
        given != launch.options.end() ? given->second : choices.options[option.id];
    options[option.id] = plugin::accepts(option, value) ? value : option.preset;
  }
  choices.options = options;
  return choices;
}

Change change_between(const profiles::Choices& before, const profiles::Choices& after) {
  if (before.mode != after.mode) return Change::mode;
  if (before.level != after.level) return Change::level;
  return before == after ? Change::nothing : Change::start;
}

profiles::SavedGame fresh_game(const Info& info, const profiles::Choices& choices,
                               const std::string& owner, const std::string& position, Seat opener) {
  profiles::SavedGame game{.game = info.id,
                           .rules_version = info.rules_version,
                           .options = choices.options,
                           .start = position,
                           .seed = profiles::new_game_id(),
                           .mode = choices.mode};
  if (choices.mode == Mode::computer) {
    game.seat = choices.first == FirstMove::me ? opener : other(opener);
    if (choices.first == FirstMove::alternate) game.seat = other(choices.last_seat);
    game.level = rated_level(info, choices.level);
  }
  game.players[index(game.seat)] = owner;
  // Only exports read the opponent's name, and they are the same in every language.
  const char* opponent = choices.mode == Mode::computer ? "Computer" : "Friend";  // Not translated.
  game.players[index(other(game.seat))] = opponent;
  return game;
}

Result<std::string> pasted_position(plugin::Game& game, std::string_view pasted) {
  // Any one game fits.
  constexpr std::size_t longest = 16 << 10;
  const Refusal several{tr("That is more than one game. Paste it in History to keep them all.")};
  if (pasted.size() > longest) return several;
  const auto games = import_records(game, pasted);
  if (!games) {
    return Refusal{tr("The clipboard cannot be played. {reason}", arg<"reason">(games.reason()))};
  }
  if (games->size() > 1) return several;
  const Record& record = games->front();
  if (!record.error.empty()) return Refusal{describe_pasted_error(record)};
  return plugin::known_status(game, {record.options, record.position, record.moves}).position;
}

std::optional<Seat> computer_seat(const profiles::SavedGame& game) {
  return game.mode == Mode::computer ? std::optional(other(game.seat)) : std::nullopt;
}

bool can_resume(const profiles::Profile& profile, std::string_view game) {
  const auto choices = profile.choices(game);
  const auto saved = choices ? profile.saved_game(game, choices->mode) : std::nullopt;
  if (!saved || saved->verdict != Verdict::ongoing) return false;
  const std::size_t computers_opening = saved->seat == Seat::second ? 1 : 0;
  return saved->moves.size() > computers_opening;
}

profiles::RatedLevel rated_level(const Info& info, const std::string& id) {
  const auto ladder = ladder_of(info);
  return *std::ranges::find(ladder, id, &profiles::RatedLevel::id);
}

std::string suggested_level(const Info& info, const profiles::GameRecord& record) {
  if (record.rating_history.empty()) return info.defaults.level;
  return info.levels[profiles::even_level(record.rating, ladder_of(info))].id;
}

}  // namespace parlor::play
