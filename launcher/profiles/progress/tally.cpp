// Records, streaks and ratings, worked out from the history.
#include "profiles/progress/tally.hpp"

#include <algorithm>
#include <array>

namespace parlor::profiles {
namespace {

/// A level plays at a steady strength, known about as well as that of a regular club player.
constexpr double level_deviation = 60;

Score& score_against(GameRecord& record, const RatedLevel& level) {
  auto& levels = record.levels;
  auto found = std::ranges::find(levels, level.id, [](auto& line) { return line.level.id; });
  if (found == levels.end()) {
    const auto above = std::ranges::find_if(
        levels, [&](const LevelScore& line) { return line.level.rank > level.rank; });
    found = levels.insert(above, {level});
  }
  return found->score;
}

void rate_game(GameRecord& record, const GameSummary& game, Fortune fortune) {
  const double score = fortune == Fortune::win ? 1 : fortune == Fortune::tie ? 0.5 : 0;
  const Rating opponent{static_cast<double>(game.level.rating), level_deviation};
  record.rating = rate(record.rating, std::array{RatedResult{opponent, score}});
  record.rating_history.push_back({game.finished, static_cast<float>(record.rating.value),
                                   static_cast<float>(record.rating.deviation)});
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

void Tally::add(const GameSummary& game) {
  const auto fortune = game.fortune();
  if (!fortune) return;
  GameRecord& record = records_[game.game];
  total_.add(*fortune);
  if (game.mode == Mode::two_players) {
    record.two_players.add(*fortune);
    return;
  }
  record.computer.add(*fortune);
  score_against(record, game.level).add(*fortune);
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

}  // namespace parlor::profiles
