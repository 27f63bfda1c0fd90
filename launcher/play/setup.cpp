#include "play/setup.hpp"

#include <algorithm>

#include "plugin/options.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {

using profiles::FirstMove;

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
  game.players[index(other(game.seat))] = choices.mode == Mode::computer ? "Computer" : "Friend";
  return game;
}

plugin::Line line_of(const profiles::SavedGame& game) {
  return {game.options, game.start, game.moves};
}

std::optional<Seat> computer_seat(const profiles::SavedGame& game) {
  return game.mode == Mode::computer ? std::optional(other(game.seat)) : std::nullopt;
}

profiles::RatedLevel rated_level(const Info& info, const std::string& id) {
  const auto ladder = ladder_of(info);
  return *std::ranges::find(ladder, id, &profiles::RatedLevel::id);
}

}  // namespace parlor::screens
