// Expert, Master, analysis and `solve`, all read off the exact solution.
#include "chopsticks/engine.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <parlor/random.hpp>

#include "chopsticks/solution.hpp"

namespace chopsticks {
namespace {

constexpr int expert_horizon = 8;
constexpr int no_horizon = std::numeric_limits<int>::max();

/// Traps whose chances round to the same step of this size are equal, so that games differ.
constexpr float peril_step = 0.04F;

Value value_of(const Solution& solution, const Game& game, const Move& move, int horizon) {
  const Value value = solution.value(parlor::after(game, move)).earlier();
  return value.plies <= horizon ? value : Value{};
}

Move best_move(const Solution& solution, const Game& game, int horizon, parlor::Random& random) {
  Game::Moves moves = game.moves();
  random.shuffle(moves);
  return std::ranges::max(moves, {}, [&](const Move& move) {
    const Game next = parlor::after(game, move);
    const bool drawn = solution.value(next).proof == parlor::Proof::draw;
    return std::pair{value_of(solution, game, move, horizon).rank(),
                     drawn ? static_cast<int>(solution.peril(next) / peril_step) : 0};
  });
}

}  // namespace

parlor::Finding<Move> Game::Engine::think(const Game& game,
                                          const parlor::Thinking<Move>& thinking) const {
  const parlor::SearchRequest& request = thinking.request;
  const bool expert = request.purpose == parlor::Purpose::play && request.level == "expert";
  const int horizon = expert ? expert_horizon : no_horizon;
  const Solution solution(game.rules(), thinking.history);
  parlor::Random random(request.seed + parlor::mix(game.key()) + thinking.history.size());

  parlor::Finding<Move> finding{.nodes = key_count, .progress = 1};
  finding.line.push_back(best_move(solution, game, horizon, random));
  const Value value = value_of(solution, game, finding.line.front(), horizon);
  for (Game later = game; std::ssize(finding.line) < value.plies;) {
    later.play(finding.line.back());
    finding.line.push_back(best_move(solution, later, horizon, random));
  }

  const bool drawn = value.proof == parlor::Proof::draw;
  finding.depth = static_cast<int>(finding.line.size());
  finding.chance = parlor::chance_of(value.proof);
  finding.proof = drawn && expert ? parlor::Proof::none : value.proof;
  finding.distance = drawn ? -1 : value.plies;
  finding.score = value.plies;
  return finding;
}

}  // namespace chopsticks
