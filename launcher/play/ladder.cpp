#include "play/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "profiles/engine_level.hpp"
#include "profiles/progress/rating.hpp"

namespace parlor::play {
namespace {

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

profiles::RatedLevel rated_level(const Info& info, const std::string& id) {
  if (profiles::engine_of(id)) return {.id = id};
  const auto ladder = ladder_of(info);
  return *std::ranges::find(ladder, id, &profiles::RatedLevel::id);
}

std::optional<std::string> level_above(const Info& info, const std::string& id) {
  const auto level = std::ranges::find(info.levels, id, &Level::id);
  if (level == info.levels.end() || level + 1 == info.levels.end()) return std::nullopt;
  return (level + 1)->id;
}

std::string suggested_level(const Info& info, const profiles::GameRecord& record) {
  using profiles::Fortune;
  // The part of a rating's deviation above this is taken off it, to be on the safe side.
  constexpr float sure = 80;
  const auto ladder = ladder_of(info);
  const auto usual = std::ranges::find(ladder, info.defaults.level, &profiles::RatedLevel::id);
  int step = usual == ladder.end() ? 0 : usual->rank;
  int ceiling = step;
  for (const profiles::RatingPoint& game : record.rating_history) {
    if (game.fortune == Fortune::win) ceiling = std::max(ceiling, game.rank + 1);
    const profiles::Rating cautious{game.value - std::max(0.0F, game.deviation - sure)};
    const int even = static_cast<int>(profiles::even_level(cautious, ladder));
    const int lowest = game.fortune == Fortune::win ? step : step - 1;
    const int highest = game.fortune == Fortune::loss ? step : std::min(step + 1, ceiling);
    step = std::clamp(even, lowest, highest);
  }
  return ladder[step].id;
}

}  // namespace parlor::play
