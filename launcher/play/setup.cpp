#include "play/setup.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <parlor/text.hpp>

#include "base/message.hpp"
#include "match/players/dice.hpp"
#include "play/ladder.hpp"
#include "play/replay.hpp"
#include "plugin/options.hpp"
#include "profiles/engine_level.hpp"
#include "profiles/household/names.hpp"

namespace parlor::play {
namespace {

using profiles::FirstMove;
using profiles::Occupant;

namespace extra {
constexpr const char* partner_profile = "partner-profile";
constexpr const char* partner_name = "partner-name";
constexpr const char* first_of_two = "first-of-two";
constexpr const char* own_clock = "own-clock";
constexpr const char* other_clock = "other-clock";
constexpr const char* turns_to_mover = "turns-to-mover";
}  // namespace extra

std::optional<double> decimal_up_to(std::string_view text, double most) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, value, std::chars_format::fixed);
  const bool fits = read.ec == std::errc() && read.ptr == end && value >= 0 && value <= most;
  return fits ? std::optional(value) : std::nullopt;
}

std::string take_extra(profiles::Extras& extras, const char* name) {
  const auto node = extras.extract(name);
  return node ? node.mapped() : "";
}

Seat owners_seat(const Setup& setup, const Opening& opening, Seat opener) {
  if (setup.alone()) return Seat::first;
  if (opening.seat) return *opening.seat;
  // A friend without a name has always taken the second seat, whoever is to move.
  const bool plain = setup.mode == Mode::two_players && setup.partner == Partner{};
  if (plain && setup.starter() == FirstMove::me) return Seat::first;
  if (opening.keeps_move || setup.starter() == FirstMove::me) return opener;
  return other(setup.starter() == FirstMove::alternate ? setup.last_seat : opener);
}

std::string variant_of(const Info& info, const Options& options) {
  std::vector<std::string> unusual;
  for (const auto& [id, value] : match::without_deal(options)) {
    const auto option = std::ranges::find(info.options, id, &Option::id);
    if (option == info.options.end() || option->preset == value) continue;
    unusual.push_back(fmt::format("{}={}", id, value));
  }
  return join(unusual);
}

bool offers_level(const Info& info, const std::string& level) {
  return plugin::find_level(info, level) || (info.uci && profiles::engine_of(level));
}

/// Only exports read "Computer", and it is the same in every language.
std::string exported_name(const std::string& level) {
  return profiles::engine_of(level).value_or("Computer");  // Not translated.
}

}  // namespace

Partner Partner::of(const profiles::ProfileInfo& profile) {
  return {{Occupant::Kind::profile, profile.id}, profile.name};
}

Partner Partner::visitor(std::string name) {
  Occupant who{Occupant::Kind::visitor, profiles::name_key(name)};
  return {std::move(who), std::move(name)};
}

Result<profiles::ClockSetting> read_time_control(std::string_view text) {
  using std::chrono::milliseconds;
  const std::size_t plus = std::min(text.find('+'), text.size());
  const auto minutes = decimal_up_to(text.substr(0, plus), 1440);
  const auto seconds = plus < text.size() ? decimal_up_to(text.substr(plus + 1), 3600) : 0.0;
  const milliseconds time(std::llround(minutes.value_or(0) * 60'000));
  if (time < std::chrono::seconds(1) || !seconds) {
    return Refusal{
        tr("{text} is not a clock. Write the minutes, from 0.02 to 1440, and the seconds that each "
           "move adds, up to 3600: 5+3.",
           arg<"text">(quote(text)))};
  }
  return profiles::ClockSetting{time, milliseconds(std::llround(*seconds * 1000))};
}

std::string time_control_text(const profiles::ClockSetting& control) {
  return fmt::format("{:.9g}+{:.9g}", static_cast<double>(control.time.count()) / 60'000,
                     static_cast<double>(control.increment.count()) / 1000);
}

Setup Setup::from(profiles::Choices choices) {
  Setup setup{std::move(choices)};
  const std::string profile = take_extra(setup.extras, extra::partner_profile);
  std::string name = take_extra(setup.extras, extra::partner_name);
  if (!profile.empty()) {
    setup.partner = {{Occupant::Kind::profile, profile}, std::move(name)};
  } else if (!name.empty()) {
    setup.partner = Partner::visitor(std::move(name));
  }
  const std::string first = take_extra(setup.extras, extra::first_of_two);
  if (!first.empty())
    setup.first_of_two = first == "partner" ? FirstMove::computer : FirstMove::alternate;
  const auto own = read_time_control(take_extra(setup.extras, extra::own_clock));
  const auto others = read_time_control(take_extra(setup.extras, extra::other_clock));
  if (own && others) setup.clocks = {*own, *others};
  setup.turns_to_mover = !take_extra(setup.extras, extra::turns_to_mover).empty();
  return setup;
}

profiles::Choices Setup::stored() const {
  Choices choices = *this;
  if (partner.is_profile()) choices.extras[extra::partner_profile] = partner.who.id;
  if (!partner.name.empty()) choices.extras[extra::partner_name] = partner.name;
  if (first_of_two != FirstMove::me) {
    choices.extras[extra::first_of_two] =
        first_of_two == FirstMove::computer ? "partner" : "alternate";
  }
  if (clocks) {
    choices.extras[extra::own_clock] = time_control_text(clocks->front());
    choices.extras[extra::other_clock] = time_control_text(clocks->back());
  }
  if (turns_to_mover) choices.extras[extra::turns_to_mover] = "on";
  return choices;
}

Setup choices_for(const profiles::Profile& profile, const Info& info, const Launch& launch) {
  const Defaults& defaults = info.defaults;
  const FirstMove first = defaults.starter == Starter::person ? FirstMove::me : FirstMove::computer;
  Setup setup = Setup::from(profile.choices(info.id).value_or(
      profiles::Choices{.mode = defaults.mode, .level = defaults.level, .first = first}));
  setup.mode = launch.mode.value_or(setup.mode);
  setup.level = launch.level.value_or(setup.level);
  setup.first = launch.first.value_or(setup.first);
  setup.first_of_two = launch.first_of_two.value_or(setup.first_of_two);
  setup.partner = launch.partner.value_or(setup.partner);
  if (launch.clocks) setup.clocks = launch.clocks;
  if (!offers_level(info, setup.level)) setup.level = defaults.level;
  if (!offers_level(info, setup.level)) setup.level = info.levels.front().id;
  Options options;
  for (const Option& option : info.options) {
    const auto given = launch.options.find(option.id);
    const std::string& value =
        given != launch.options.end() ? given->second : setup.options[option.id];
    options[option.id] = plugin::accepts(option, value) ? value : option.preset;
  }
  setup.options = match::without_deal(options);
  if (info.traits.one_player) {
    setup.mode = Mode::two_players;
    setup.partner = {{Occupant::Kind::nobody}};
    setup.clocks.reset();
  }
  return setup;
}

Change change_between(const Setup& before, const Setup& after) {
  if (before.mode != after.mode || before.opponent() != after.opponent()) return Change::opponent;
  if (before.level != after.level) return Change::level;
  const bool same_start = before.starter() == after.starter() && before.options == after.options &&
                          before.clocks == after.clocks;
  return same_start ? Change::nothing : Change::start;
}

profiles::SavedGame fresh_game(const Info& info, const Setup& setup,
                               const profiles::ProfileInfo& owner, const Opening& opening,
                               Seat opener) {
  profiles::SavedGame game{.game = info.id,
                           .rules_version = info.rules_version,
                           .options = opening.options.value_or(setup.options),
                           .start = opening.position,
                           .seed = opening.seed.value_or(profiles::new_game_id()),
                           .mode = setup.mode,
                           .seat = owners_seat(setup, opening, opener)};
  const std::size_t own = index(game.seat);
  const std::size_t others = index(other(game.seat));
  game.players[own] = owner.name;
  game.players[others] = "Friend";  // Not translated.
  if (setup.mode == Mode::computer) {
    game.particulars.unrated = !opening.position.empty();
    seat_level(game, rated_level(info, setup.level));
  } else if (setup.partner != Partner{}) {
    game.players[others] = setup.partner.name;
    game.particulars.occupants[others] = setup.partner.who;
    if (setup.partner.is_profile()) game.particulars.occupants[own] = Partner::of(owner).who;
  }
  if (game.alone()) {
    game.particulars.unrated = !opening.position.empty();
    game.particulars.extras[profiles::solo_extra::variant] = variant_of(info, game.options);
  }
  if (setup.clocks) {
    auto& controls = game.particulars.clock_settings.emplace();
    controls[own] = setup.clocks->front();
    controls[others] = setup.clocks->back();
    game.clocks.emplace().left = {controls[0].time, controls[1].time};
  }
  return game;
}

void seat_level(profiles::SavedGame& game, const profiles::RatedLevel& level) {
  const bool was_engine = profiles::engine_of(std::exchange(game.level, level).id).has_value();
  if (game.concluded()) return;
  if (game.lowest_level.id.empty()) game.players[index(other(game.seat))] = exported_name(level.id);
  if (was_engine || profiles::engine_of(level.id))
    game.particulars.unrated = !game.start.empty() || has_engine(game);
}

void credit_level(profiles::SavedGame& game) {
  constexpr const char* between = " + ";
  game.use_level(game.level);
  if (!has_engine(game)) return;
  game.particulars.unrated = true;
  std::string& names = game.players[index(other(game.seat))];
  const std::string name = exported_name(game.level.id);
  if ((between + names + between).find(between + name + between) == std::string::npos)
    names += between + name;
}

bool has_engine(const profiles::SavedGame& game) {
  return profiles::engine_of(game.level.id) || profiles::engine_of(game.lowest_level.id);
}

std::optional<Seat> computer_seat(const profiles::SavedGame& game) {
  return game.mode == Mode::computer ? std::optional(other(game.seat)) : std::nullopt;
}

std::optional<TimeControls> time_controls_of(const profiles::SavedGame& game) {
  const auto& by_seat = game.particulars.clock_settings;
  if (!by_seat) return std::nullopt;
  return TimeControls{(*by_seat)[index(game.seat)], (*by_seat)[index(other(game.seat))]};
}

bool is_under_way(const profiles::SavedGame& game) {
  return !game.concluded() && has_been_touched(game);
}

std::optional<profiles::SavedGame> game_to_resume(const profiles::Profile& profile,
                                                  std::string_view game) {
  const Setup last = Setup::from(profile.choices(game).value_or(profiles::Choices{}));
  const auto precedence = [&](const profiles::SavedGame* saved) {
    return std::pair(saved->mode == last.mode && saved->opponent() == last.opponent(),
                     saved->updated);
  };
  auto open = profile.games_at_tables();
  std::erase_if(open, [&](auto* saved) {
    return saved->game != game || saved->over_network() || !is_under_way(*saved);
  });
  if (open.empty()) return std::nullopt;
  return *std::ranges::max(open, {}, precedence);
}

profiles::SavedGame game_from(const Info& info, const Spot& spot) {
  return {.game = spot.game,
          .rules_version = info.rules_version,
          .options = spot.options,
          .start = spot.position};
}

Launch trial_of(const profiles::SavedGame& game, Seat seat) {
  return {.game = game.game,
          .trial = profiles::SavedGame{.game = game.game,
                                       .rules_version = game.rules_version,
                                       .options = game.options,
                                       .start = game.start,
                                       .seed = profiles::new_game_id(),
                                       .mode = Mode::computer,
                                       .seat = seat,
                                       .moves = game.moves}};
}

Launch resuming(const profiles::SavedGame& game) {
  Launch launch{.game = game.game, .mode = game.mode};
  if (game.mode == Mode::computer) return launch;
  const bool named = game.opponent() != Occupant{};
  launch.partner = {game.opponent(), named ? game.players[index(other(game.seat))] : ""};
  return launch;
}

}  // namespace parlor::play
