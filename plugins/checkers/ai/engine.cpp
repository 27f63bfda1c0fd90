// Chooses between the tables and the search, and decides when a search has done enough.
#include "ai/engine.hpp"

#include <algorithm>
#include <limits>

#include "ai/exact.hpp"
#include "checkerboard/repetition.hpp"

namespace checkers {
namespace {

using parlor::Finding;
using parlor::Purpose;
using parlor::Thinking;

constexpr int fresh_table_bits = 13;
constexpr int lasting_table_bits = 20;

constexpr std::uint64_t expert_nodes = 3'000;
constexpr std::uint64_t solving_nodes = 30'000'000;

/// A depth that is begun later than this share of the time seldom changes the move.
constexpr float last_start = 0.8F;

/// In play, a proof that has stood for this many depths is not worth shortening further.
constexpr int settled_depths = 6;

std::uint64_t node_budget(const Game& game, const Thinking<Move>& thinking) {
  if (thinking.request.purpose == Purpose::solve) return solving_nodes;
  const bool choice = thinking.request.purpose == Purpose::analyse || game.moves().size() > 1;
  return thinking.timed() && choice ? std::numeric_limits<std::uint64_t>::max() : expert_nodes;
}

/// Until the first capture, moves within 2% of a game count as equal, so that games differ. The
/// very first move gets 5%: the network has a favourite, though every opening move is playable.
Taste taste_for(const Game& game, const Thinking<Move>& thinking) {
  const bool opening = std::popcount(game.board().occupied()) == 2 * army_size;
  const int leeway = game.key() == Game{}.key() ? 40 : 16;
  return {.seed = thinking.request.seed,
          .leeway = opening && thinking.request.purpose == Purpose::play ? leeway : 0};
}

Finding<Move> finding_of(const Search& search, float progress) {
  Finding<Move> found{.line = search.line(),
                      .depth = search.depth(),
                      .nodes = search.nodes(),
                      .chance = parlor::chance_of(search.score(), score_scale),
                      .progress = std::min(progress, 1.F)};
  if (decisive(search.score())) {
    prove(found, search.score());
    // Beyond the depth, a quicker win or a slower loss may have been missed.
    if (found.distance > search.depth()) found.distance = -1;
  }
  return found;
}

Finding<Move> deepen(Search& search, const Game& game, const Thinking<Move>& thinking) {
  const std::uint64_t budget = node_budget(game, thinking);
  const auto progress = [&] {
    return std::max(thinking.time_used(),
                    static_cast<float>(search.nodes()) / static_cast<float>(budget));
  };
  search.begin(game, checkerboard::drawing_history(thinking), taste_for(game, thinking),
               [&](std::uint64_t nodes) { return nodes >= budget || thinking.must_stop(); });
  int unchanged = 0;
  for (int score = 0; search.deepen(); score = search.score()) {
    unchanged = score == search.score() ? unchanged + 1 : 0;
    const bool settled = thinking.request.purpose != Purpose::solve && unchanged >= settled_depths;
    if (decisive(search.score()) && (settled || plies_to_end(search.score()) <= search.depth()))
      break;
    if (thinking.time_used() > last_start) break;
    thinking.report(finding_of(search, progress()));
  }
  return finding_of(search, 1);
}

}  // namespace

Engine::Engine(std::span<const std::byte> network, std::span<const std::byte> endgames)
    : knowledge_(
          std::make_unique<Knowledge>(Knowledge{read_network(network), Endgames(endgames)})) {}

Finding<Move> Engine::think(const Game& game, const Thinking<Move>& thinking) {
  if (auto exact = exact_finding(knowledge_->endgames, game, thinking)) return *exact;
  return deepen(search_for(thinking), game, thinking);
}

Search& Engine::search_for(const Thinking<Move>& thinking) {
  const bool expert = thinking.request.purpose == Purpose::play && !thinking.timed();
  auto& search = expert ? fresh_ : lasting_;
  if (!search) {
    search = std::make_unique<Search>(*knowledge_, expert ? fresh_table_bits : lasting_table_bits);
  } else if (!thinking.timed()) {
    search->forget();
  }
  return *search;
}

}  // namespace checkers
