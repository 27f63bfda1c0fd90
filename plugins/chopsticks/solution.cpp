// The exact value of every position, worked backwards from the finished ones.
#include "chopsticks/solution.hpp"

#include <algorithm>

namespace chopsticks {
namespace {

using parlor::Proof;

/// How many turns ahead a trap may lie.
constexpr int trap_turns = 4;

/// How tempting a move is beside one that holds the draw: the later it is punished, the more.
float temptation(int plies_to_lose) {
  return std::min(1.0F, 0.02F * plies_to_lose * plies_to_lose);
}

}  // namespace

Value Value::earlier() const {
  if (proof == Proof::draw) return {};
  return {proof == Proof::win ? Proof::loss : Proof::win, plies + 1};
}

int Value::rank() const {
  const int soonness = static_cast<int>(Game::key_count) - plies;
  if (proof == Proof::draw) return 0;
  return proof == Proof::win ? soonness : -soonness;
}

Solution::Solution(RuleSet rules, std::span<const std::uint64_t> history) {
  std::array<int, Game::key_count> times_stood{};
  for (const std::uint64_t key : history) ++times_stood.at(key);

  for (std::size_t key = 0; key < nodes_.size(); ++key) {
    const Game game = Game::from_key(rules, key);
    Node& node = nodes_[key];
    if (game.outcome().over()) {
      node.value.proof = game.outcome().won_by(game.turn()) ? Proof::win : Proof::loss;
    } else if (times_stood[key] + 1 < Game::repetitions) {
      for (const Move& move : game.moves()) {
        node.next.add(static_cast<std::uint16_t>(parlor::after(game, move).key()));
      }
    }
  }
  for (int plies = 1; settle(plies);) ++plies;
  for (int turn = 0; turn < trap_turns; ++turn) weigh_traps();
}

/// Finds the positions that end in exactly `plies`, and says whether there were any.
bool Solution::settle(int plies) {
  bool found = false;
  for (Node& node : nodes_) {
    if (node.value.proof != Proof::draw) continue;
    Value best{Proof::loss, 0};
    for (const std::size_t key : node.next) {
      best = std::ranges::max(best, nodes_[key].value.earlier(), {}, &Value::rank);
    }
    if (best.plies != plies) continue;
    node.value = best;
    found = true;
  }
  return found;
}

/// Looks one turn further ahead for traps.
void Solution::weigh_traps() {
  for (Node& node : nodes_) {
    float lost = 0;
    float total = 0;
    for (const std::size_t key : node.next) {
      const Node& reached = nodes_[key];
      const bool blunder = reached.value.proof == Proof::win;
      const float weight = blunder ? temptation(reached.value.plies) : 1;
      lost += weight * (blunder ? 1 : reached.promise);
      total += weight;
    }
    if (total > 0) node.peril = lost / total;
  }
  for (Node& node : nodes_) {
    for (const std::size_t key : node.next) {
      if (nodes_[key].value.proof != Proof::draw) continue;
      node.promise = std::max(node.promise, nodes_[key].peril);
    }
  }
}

}  // namespace chopsticks
