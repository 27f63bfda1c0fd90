// Expert, Master, analysis and `solve`, all read off the exact solution.
#include "chopsticks/engine.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <parlor/random.hpp>

#include "chopsticks/solution.hpp"

namespace chopsticks {
namespace {

/// Traps whose chances round to the same step of this size are equal, so that games differ.
constexpr float peril_step = 0.04F;

/// The best move by `merit` of the position that it leads to, with the seed deciding between
/// equals.
template <class Merit>
Move best_move(const Game& game, parlor::Random& random, Merit merit) {
  Game::Moves moves = game.moves();
  random.shuffle(moves);
  return std::ranges::max(moves, {},
                          [&](const Move& move) { return merit(parlor::after(game, move)); });
}

}  // namespace

parlor::Finding<Move> Engine::think(const Game& game,
                                    const parlor::Thinking<Move>& thinking) const {
  const parlor::SearchRequest& request = thinking.request;
  const Solution solution(game.rules(), thinking.history);
  const auto merit = [&](const Game& reached) {
    const Value value = solution.value(reached).earlier();
    const bool sets_trap = value.proof == parlor::Proof::draw && request.level != "expert";
    const float peril = sets_trap ? solution.peril(reached) : 0;
    return std::pair{value.rank(), static_cast<int>(peril / peril_step)};
  };
  parlor::Random random(request.seed + parlor::mix(game.key()) + thinking.history.size());

  std::vector line{best_move(game, random, merit)};
  Game later = parlor::after(game, line.back());
  const auto [proof, plies] = solution.value(later).earlier();
  while (std::ssize(line) < plies) {
    line.push_back(best_move(later, random, merit));
    later.play(line.back());
  }
  return {.line = line,
          .depth = static_cast<int>(line.size()),
          .nodes = Game::key_count,
          .chance = parlor::chance_of(proof),
          .proof = proof,
          .distance = proof == parlor::Proof::draw ? -1 : plies,
          .score = plies,
          .progress = 1};
}

}  // namespace chopsticks
