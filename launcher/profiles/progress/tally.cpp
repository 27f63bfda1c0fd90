// Records, streaks and ratings, worked out from the history.
#include "profiles/progress/tally.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "profiles/household/names.hpp"

namespace parlor::profiles {
namespace {

/// A level plays at a steady strength, known about as well as that of a regular club player.
constexpr double level_deviation = 60;

LevelScore& score_against(GameRecord& record, const RatedLevel& level) {
  auto& levels = record.levels;
  auto found = std::ranges::find(levels, level.id, [](auto& line) { return line.level.id; });
  if (found == levels.end()) {
    const auto above = std::ranges::find_if(
        levels, [&](const LevelScore& line) { return line.level.rank > level.rank; });
    found = levels.insert(above, {level});
  }
  return *found;
}

void rate_game(GameRecord& record, const GameSummary& game, Fortune fortune) {
  const double score = fortune == Fortune::win ? 1 : fortune == Fortune::tie ? 0.5 : 0;
  const Rating opponent{static_cast<double>(game.level.rating), level_deviation};
  record.rating = rate(record.rating, std::array{RatedResult{opponent, score}});
  record.rating_history.push_back({game.finished, static_cast<float>(record.rating.value),
                                   static_cast<float>(record.rating.deviation), fortune,
                                   game.level.rank});
}

void follow(Streak& streak, Fortune fortune) {
  if (fortune == Fortune::win) {
    streak.extend();
  } else {
    streak.current = 0;
  }
}

}  // namespace

void Score::add(Fortune fortune) {
  switch (fortune) {
    case Fortune::win: ++wins; break;
    case Fortune::loss: ++losses; break;
    case Fortune::tie: ++ties; break;
  }
}

void Streak::extend() { best = std::max(best, ++current); }

Score GameRecord::against(std::string_view level) const {
  for (const LevelScore& line : levels) {
    if (line.level.id == level) return line.score;
  }
  return {};
}

bool GameRecord::rating_settled() const {
  constexpr double settled_deviation = 160;
  // Games against a level that is far too weak or too strong tell little, but must end the wait.
  constexpr std::size_t enough_games = 10;
  return rating.deviation <= settled_deviation || rating_history.size() >= enough_games;
}

Score Tally::against(const Occupant& rival, std::string_view game) const {
  const auto known = rivals_.find(rival);
  if (known == rivals_.end()) return {};
  const auto played = known->second.games.find(game);
  return played == known->second.games.end() ? Score{} : played->second;
}

void Tally::add(const GameSummary& game) {
  const auto fortune = game.fortune();
  if (!fortune) return;
  GameRecord& record = records_[game.game];
  total_.add(*fortune);
  if (game.particulars.alone()) return record.alone.add(game);
  if (game.mode == Mode::two_players) {
    (game.particulars.over_network() ? record.network : record.two_players).add(*fortune);
    const std::size_t across = index(other(game.seat));
    if (game.particulars.occupants[across] == Occupant{}) return;
    Rival& rival = rivals_[game.particulars.occupants[across]];
    rival.name = game.players[across];
    rival.games[game.game].add(*fortune);
    return;
  }
  record.computer.add(*fortune);
  LevelScore& level = score_against(record, game.level);
  level.score.add(*fortune);
  if (fortune == Fortune::win && !game.particulars.unrated) ++level.whole_wins;
  follow(record.streak, *fortune);
  follow(streak_, *fortune);
  if (game.assisted || game.particulars.unrated) return;
  rated_.add(*fortune);
  rate_game(record, game, *fortune);
}

const GameRecord& Tally::record(std::string_view game) const {
  static const GameRecord unplayed;
  const auto found = records_.find(game);
  return found == records_.end() ? unplayed : found->second;
}

std::vector<Rival> rivals_of(const Tally& tally, const std::vector<ProfileInfo>& household) {
  std::map<std::string, Rival> by_name;
  for (const auto& [who, rival] : tally.rivals()) {
    const auto member = std::ranges::find(household, who.id, &ProfileInfo::id);
    const bool lives_here = who.kind == Occupant::Kind::profile && member != household.end();
    const std::string& name = lives_here ? member->name : rival.name;
    Rival& joined = by_name.try_emplace(name_key(name), Rival{name}).first->second;
    for (const auto& [game, score] : rival.games) joined.games[game] = joined.games[game] + score;
  }
  std::vector<Rival> all;
  all.reserve(by_name.size());
  for (auto& [key, rival] : by_name) all.push_back(std::move(rival));
  return all;
}

}  // namespace parlor::profiles
