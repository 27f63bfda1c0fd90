#include "profiles/progress/solo_record.hpp"

#include <tuple>

namespace parlor::profiles {

bool is_better_result(const GameSummary& one, const GameSummary& other) {
  const auto rank = [](const GameSummary& game) {
    return std::tuple(game.verdict == Verdict::first, game.particulars.score.value_or(0),
                      -std::int64_t{game.plies}, !game.assisted);
  };
  return rank(one) > rank(other);
}

void SoloRecord::add(const GameSummary& game) {
  ++(game.verdict == Verdict::first ? solved : stuck);
  if (game.particulars.unrated) return;
  const GameSummary* best = best_like(game.particulars);
  if (best == nullptr || is_better_result(game, *best)) {
    bests[game.particulars.extra(solo_extra::variant)] = game;
  }
}

const GameSummary* SoloRecord::best_like(const Particulars& game) const {
  const auto found = bests.find(game.extra(solo_extra::variant));
  return found != bests.end() ? &found->second : nullptr;
}

}  // namespace parlor::profiles
