#include "play/shared_games.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include <parlor/text.hpp>

#include "play/setup.hpp"

namespace parlor::play {
namespace {

using profiles::Profile;
using profiles::SavedGame;

/// Counts the writes at one pair's table, through all their games. Times cannot order them: the
/// clock can be set back, and Undo makes a later copy the shorter.
constexpr const char* edition_extra = "pair-edition";

std::int64_t edition_of(const std::optional<SavedGame>& game) {
  if (!game) return -1;
  const auto found = game->extras.find(edition_extra);
  return found == game->extras.end() ? 0 : number<std::uint32_t>(found->second).value_or(0);
}

SavedGame from_across(SavedGame game) {
  game.seat = other(game.seat);
  return game;
}

std::optional<SavedGame> copy_held(std::string_view game, const Profile& holder,
                                   const Profile& against) {
  return holder.saved_game(game, Mode::two_players, Partner::of(against.info()).who);
}

/// A prize's id follows it. The value is the prize's name and its description, a line each.
std::string prize_extra(Seat seat) { return "prize-" + std::to_string(index(seat)) + '-'; }

void award_noted_prizes(Profile& profile, const SavedGame& game) {
  const std::string prefix = prize_extra(game.seat);
  for (const auto& [key, words] : game.extras) {
    const std::size_t end = words.find('\n');
    if (!key.starts_with(prefix) || end == std::string::npos) continue;
    profile.award(
        {game.game, key.substr(prefix.size()), words.substr(0, end), words.substr(end + 1)});
  }
}

}  // namespace

void note_prizes(SavedGame& game, Seat seat, const std::vector<profiles::GamePrize>& prizes) {
  for (const profiles::GamePrize& prize : prizes) {
    game.extras[prize_extra(seat) + prize.id] = prize.name + '\n' + prize.description;
  }
}

void save_for_both(SavedGame& game, Profile& owner, Profile& partner) {
  game.extras[edition_extra] =
      std::to_string(edition_of(shared_game(game.game, owner, partner)) + 1);
  // A profile that was imported has a new id, and must not write in the name of its original.
  game.particulars.occupants[index(game.seat)] = Partner::of(owner.info()).who;
  owner.save(game);
  partner.save(from_across(game));
}

std::optional<SavedGame> shared_game(std::string_view game, const Profile& owner,
                                     const Profile& partner) {
  auto ours = copy_held(game, owner, partner);
  auto theirs = copy_held(game, partner, owner);
  return edition_of(theirs) > edition_of(ours) ? from_across(std::move(*theirs)) : ours;
}

void take_missing_games(Profile& profile, const Profile& partner) {
  const profiles::Occupant us = Partner::of(profile.info()).who;
  const profiles::Occupant them = Partner::of(partner.info()).who;
  const profiles::History& history = partner.history();
  for (const std::size_t at : history.order()) {
    const profiles::GameSummary& summary = history.summary(at);
    const auto& occupants = summary.particulars.occupants;
    const bool between_us =
        occupants[index(summary.seat)] == them && occupants[index(other(summary.seat))] == us;
    if (!between_us || profile.history().contains(summary.id)) continue;
    const auto game = history.game(at);
    if (!game) continue;
    const auto at_table = copy_held(summary.game, profile, partner);
    const SavedGame ours = from_across(*game);
    profile.save(ours);
    award_noted_prizes(profile, ours);
    if (edition_of(at_table) > edition_of(*game)) profile.save(*at_table);
  }
}

void take_missing_games(Profile& profile, const profiles::Store& store) {
  std::set<std::string> partners;
  for (const SavedGame* game : profile.games_at_tables()) {
    if (Partner{game->opponent()}.is_profile() && !game->concluded()) {
      partners.insert(game->opponent().id);
    }
  }
  for (const std::string& id : partners) {
    if (const auto partner = store.inspect(id)) take_missing_games(profile, **partner);
  }
}

}  // namespace parlor::play
