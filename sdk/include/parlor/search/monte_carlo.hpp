// Monte Carlo tree search, for a game that has no evaluation.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

/// One search of one position, choosing among `candidates`, which are some of its legal moves.
template <Rules G>
class MonteCarlo {
 public:
  using Move = typename G::Move;

  MonteCarlo(const G& root, const std::vector<Move>& candidates, const Thinking<Move>& thinking)
      : root_(root), thinking_(thinking), random_(thinking.request.seed) {
    nodes_.push_back({.move = candidates.front()});
    expand(0, candidates);
  }

  /// Plays that many random games, or fewer if the search must stop.
  Finding<Move> run(std::uint32_t playouts) {
    for (std::uint32_t done = 1; done <= playouts; ++done) {
      simulate();
      if (thinking_.must_stop()) break;
      if (done % 4096 == 0) thinking_.report(finding());
    }
    return finding();
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;
  static constexpr int longest_playout = 400;  ///< A random game that outlasts it is a draw.

  struct Node {
    Move move;
    std::uint32_t visits = 0;
    std::uint32_t half_points = 0;  ///< For the seat that made `move`.
    std::uint32_t first_child = 0;
    std::uint32_t child_count = 0;

    double mean() const { return visits == 0 ? 0.5 : half_points / (2.0 * visits); }
  };
  struct Step {
    std::uint32_t node;
    Seat mover;
  };

  std::span<Node> children(const Node& node) {
    return std::span(nodes_).subspan(node.first_child, node.child_count);
  }

  template <class Moves>
  void expand(std::uint32_t parent, const Moves& moves) {
    nodes_[parent].first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_[parent].child_count = static_cast<std::uint32_t>(moves.size());
    for (const auto& move : moves) nodes_.push_back({.move = move});
    auto added = children(nodes_[parent]);
    random_.shuffle(added);
  }

  /// Upper confidence bounds, with a fourth root in place of the logarithm: square roots
  /// round alike on every machine, so a seed repeats everywhere.
  std::uint32_t select(const Node& parent) {
    const double curiosity = 0.25 * std::sqrt(std::sqrt(static_cast<double>(parent.visits)));
    const auto bound = [&](const Node& child) {
      return child.visits == 0 ? 100 : child.mean() + std::sqrt(curiosity / child.visits);
    };
    const auto options = children(parent);
    return static_cast<std::uint32_t>(&*std::ranges::max_element(options, {}, bound) - &nodes_[0]);
  }

  void simulate() {
    G game = root_;
    steps_.clear();
    for (std::uint32_t at = 0; !game.outcome().over();) {
      if (nodes_[at].child_count == 0) {
        if (nodes_[at].visits < 2 || nodes_.size() * sizeof(Node) > most_bytes) break;
        expand(at, game.moves());
      }
      at = select(nodes_[at]);
      steps_.push_back({at, game.turn()});
      game.play(nodes_[at].move);
    }
    Outcome outcome = game.outcome();
    for (int ply = 0; ply < longest_playout && !outcome.over(); ++ply) {
      game.play(random_.pick(game.moves()));
      outcome = game.outcome();
    }
    ++nodes_[0].visits;
    for (const auto [node, mover] : steps_) {
      ++nodes_[node].visits;
      if (!outcome.won_by(other(mover))) nodes_[node].half_points += outcome.won_by(mover) ? 2 : 1;
    }
  }

  Finding<Move> finding() {
    Finding<Move> found{.nodes = nodes_[0].visits, .progress = thinking_.time_used()};
    for (const Node* node = &nodes_[0]; node->child_count > 0; ++found.depth) {
      const auto options = children(*node);
      node = &*std::ranges::max_element(options, {}, &Node::visits);
      if (found.line.empty()) found.chance = static_cast<float>(node->mean());
      found.line.push_back(node->move);
    }
    return found;
  }

  const G& root_;
  const Thinking<Move>& thinking_;
  Random random_;
  std::vector<Node> nodes_;
  std::vector<Step> steps_;
};

}  // namespace parlor
