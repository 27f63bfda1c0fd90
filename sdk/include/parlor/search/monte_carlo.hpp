// Monte Carlo tree search, for a game that has no evaluation.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "parlor/chance.hpp"
#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/budget.hpp"
#include "parlor/search/evaluation.hpp"
#include "parlor/search/identity.hpp"
#include "parlor/search/playout.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

namespace detail {

/// The points that some playouts gave one seat.
struct Harvest {
  std::uint32_t count = 0;
  float mean = 0.5F;

  void add(float points) { mean += (points - mean) / static_cast<float>(++count); }
};

/// Which seat was first to make each move in the rest of a playout. Moves are told from its end.
class Sequel {
 public:
  static std::uint16_t slot_of(std::uint64_t identity) {
    return static_cast<std::uint16_t>((identity < slots ? identity : mix(identity)) % slots);
  }

  void forget() { now_ += 2; }
  void tell(std::uint16_t slot, Seat seat) { marks_[slot] = mark(seat); }
  bool has(std::uint16_t slot, Seat seat) const { return marks_[slot] == mark(seat); }

 private:
  static constexpr std::size_t slots = 1 << 14;

  std::uint32_t mark(Seat seat) const { return now_ + static_cast<std::uint32_t>(seat); }

  std::vector<std::uint32_t> marks_ = std::vector<std::uint32_t>(slots);
  std::uint32_t now_ = 0;
};

/// Turns the merits of a game for one into points, by the spread of those seen so far.
class MeritScale {
 public:
  float points(int merit) {
    const double offset = merit - mean_;
    mean_ += offset / ++count_;
    squares_ += offset * (merit - mean_);
    const double lead = merit - mean_;
    return static_cast<float>(0.5 +
                              lead / (2 * std::sqrt(lead * lead + 9 * squares_ / count_ + 1e-9)));
  }

 private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace detail

/// One search of one position, choosing among `candidates`, which are some of its legal moves.
///
/// A move that has seldom been tried is judged by the playouts in which its seat made it later on
/// (RAVE). Wins and losses that the tree proves are exact.
template <Rules G>
class MonteCarlo {
 public:
  using Move = typename G::Move;

  MonteCarlo(const G& root, const std::vector<Move>& candidates, const Thinking<Move>& thinking)
      : root_(root),
        thinking_(thinking),
        random_(thinking.request.seed),
        path_(thinking.history),
        all_candidates_(candidates.size() == root.moves().size()) {
    nodes_.push_back({.move = candidates.front()});
    expand(0, root, candidates);
  }

  /// Plays that many playouts: fewer if the result is proven, the search must stop, or they have
  /// taken `most_plies` in all.
  Finding<Move> run(std::uint32_t playouts, std::uint64_t most_plies = unlimited_nodes) {
    for (std::uint32_t done = 1; done <= playouts && !nodes_[0].proven(); ++done) {
      simulate();
      if (work_ > most_plies || thinking_.must_stop()) break;
      if (done % 4096 == 0) thinking_.report(finding());
    }
    return finding();
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;

  struct Node {
    Move move;
    detail::Harvest own{};    ///< Of the playouts through here, for the seat that made `move`.
    detail::Harvest later{};  ///< Of those through the parent in which it made `move` at any time.
    std::uint32_t first_child = 0;
    std::uint32_t child_count = 0;
    std::uint16_t slot = 0;
    Seat mover = Seat::first;
    bool rolled = false;
    Verdict winner = Verdict::ongoing;  ///< Once proven.

    bool proven() const { return winner != Verdict::ongoing; }
    bool won() const { return Outcome{winner}.won_by(mover); }
    bool lost() const { return proven() && !won(); }
  };
  struct Made {
    std::uint16_t slot;
    Seat mover;
  };

  std::span<Node> children(const Node& node) {
    return {nodes_.data() + node.first_child, node.child_count};
  }

  static std::uint16_t slot_of(const G& game, const Move& move) {
    return detail::Sequel::slot_of(detail::identity_of(game, move));
  }

  /// Where merit counts, one solved end is not as good as another, so none proves anything.
  static Verdict winner_of(const G& game) {
    const Verdict verdict = game.outcome().verdict;
    return Merited<G> || verdict == Verdict::draw ? Verdict::ongoing : verdict;
  }

  template <class Moves>
  void expand(std::uint32_t parent, const G& game, const Moves& moves) {
    nodes_[parent].first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_[parent].child_count = static_cast<std::uint32_t>(moves.size());
    const bool rolled = is_roll_due(game);
    for (const auto& move : moves) {
      nodes_.push_back({.move = move,
                        .slot = slot_of(game, move),
                        .mover = game.turn(),
                        .rolled = rolled,
                        .winner = winner_of(after(game, move))});
    }
    work_ += moves.size();
    auto added = children(nodes_[parent]);
    random_.shuffle(added);
    prove(nodes_[parent]);
  }

  /// One winning choice proves a position, and so do moves or rolls that all end alike.
  void prove(Node& node) {
    const auto options = children(node);
    Verdict shared = options[0].winner;
    for (const Node& child : options) {
      if (child.won() && !child.rolled) {
        node.winner = child.winner;
        return;
      }
      if (child.winner != shared) shared = Verdict::ongoing;
    }
    node.winner = shared;
  }

  /// An upper confidence bound, with a fourth root in place of the logarithm: square roots round
  /// alike on every machine, so a seed repeats everywhere. The more moves there are, the longer
  /// their later use is trusted, and the less they are explored.
  const Node& choose(const Node& parent) {
    const auto options = children(parent);
    const auto breadth = static_cast<float>(options.size());
    const float doubt = 8 / (breadth * breadth + 100);
    const float curiosity =
        std::sqrt(std::sqrt(static_cast<float>(parent.own.count))) * 4 / (breadth * breadth + 16);
    const Node* best = &options[0];
    float most = -1;
    for (const Node& child : options) {
      if (child.lost()) continue;
      const auto tried = static_cast<float>(child.own.count);
      const auto seen = static_cast<float>(child.later.count);
      if (child.later.count == 0) return child;
      const float trust = seen / (seen + tried + seen * tried * doubt);
      const float bound = child.own.mean + trust * (child.later.mean - child.own.mean) +
                          std::sqrt(curiosity / (tried + 0.25F) + 0.1F / seen);
      if (bound <= most) continue;
      most = bound;
      best = &child;
    }
    return *best;
  }

  const Node& roll(const Node& parent, const G& game) {
    const auto outcomes = children(parent);
    const auto weight = [&](std::size_t at) { return weight_of(game, outcomes[at].move); };
    return outcomes[draw_weighted(random_, outcomes.size(), weight)];
  }

  /// A node with many moves waits longer for them, since each costs a ply to make.
  bool grow(std::uint32_t at, const G& game) {
    const std::uint32_t ripe = 2 + std::min(nodes_[0].child_count / 16, 30U);
    if (nodes_[at].own.count < ripe || nodes_.size() * sizeof(Node) > most_bytes) return false;
    expand(at, game, game.moves());
    return true;
  }

  /// Plays down the tree. Gives the verdict if that is known where it ends.
  Verdict descend(G& game) {
    visited_.assign(1, 0);
    path_.resize(thinking_.history.size());
    for (std::uint32_t at = 0; !nodes_[at].proven(); visited_.push_back(at)) {
      if (game.outcome().over()) return game.outcome().verdict;
      if (at != 0 && detail::drawn_by_history(game, path_)) return Verdict::draw;
      if (nodes_[at].child_count == 0 && (!grow(at, game) || nodes_[at].proven())) break;
      if constexpr (Repeats<G>) path_.push_back(game.key());
      const Node& next = is_roll_due(game) ? roll(nodes_[at], game) : choose(nodes_[at]);
      work_ += 1 + detail::listing_cost(nodes_[at].child_count);
      game.play(next.move);
      at = static_cast<std::uint32_t>(&next - nodes_.data());
    }
    return nodes_[visited_.back()].winner;
  }

  void simulate() {
    G game = root_;
    made_.clear();
    Verdict verdict = descend(game);
    if (verdict == Verdict::ongoing) {
      verdict = detail::play_out(game, random_, work_, [&](const Move& move) {
        if (!is_roll_due(game)) made_.push_back({slot_of(game, move), game.turn()});
      });
    }
    float points = verdict == Verdict::first ? 1 : 0;
    if (verdict == Verdict::draw) points = 0.5F;
    if constexpr (Merited<G>) points = (points + merits_.points(game.final_merit())) / 2;
    learn(points);
  }

  /// `points` are the first seat's.
  void learn(float points) {
    sequel_.forget();
    for (auto made = made_.rbegin(); made != made_.rend(); ++made) {
      sequel_.tell(made->slot, made->mover);
    }
    for (std::size_t step = visited_.size() - 1; step > 0; --step) {
      Node& node = nodes_[visited_[step]];
      Node& parent = nodes_[visited_[step - 1]];
      const float gained = node.mover == Seat::first ? points : 1 - points;
      node.own.add(gained);
      if (node.proven()) prove(parent);
      if (node.rolled) continue;
      sequel_.tell(node.slot, node.mover);
      for (Node& sibling : children(parent)) {
        if (sequel_.has(sibling.slot, node.mover)) sibling.later.add(gained);
      }
    }
    ++nodes_[0].own.count;
  }

  /// A proven win, or else the most tried of the moves that are not proven to lose.
  const Node& favourite(const Node& parent) {
    const auto rank = [](const Node& node) {
      return node.own.count + static_cast<double>(node.own.mean) - (node.lost() ? 1e10 : 0);
    };
    const Node* best = &nodes_[parent.first_child];
    for (const Node& child : children(parent)) {
      if (child.won()) return child;
      if (rank(child) > rank(*best)) best = &child;
    }
    return *best;
  }

  Finding<Move> finding() {
    const Node& root = nodes_[0];
    const Node& best = favourite(root);
    Finding<Move> found{.line = {best.move},
                        .nodes = root.own.count,
                        .chance = best.own.mean,
                        .progress = thinking_.time_used()};
    for (const Node* node = &best; node->child_count > 0;) {
      node = &favourite(*node);
      if (node->rolled || (node->own.count == 0 && !node->proven())) break;
      found.line.push_back(node->move);
    }
    found.depth = static_cast<int>(found.line.size());
    if (root.proven()) {
      found.chance = best.won() ? 1 : 0;
      if (best.won() || all_candidates_) found.proof = best.won() ? Proof::win : Proof::loss;
    }
    return found;
  }

  const G& root_;
  const Thinking<Move>& thinking_;
  Random random_;
  std::vector<std::uint64_t> path_;
  bool all_candidates_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> visited_;  ///< The present playout's nodes, from the root.
  std::vector<Made> made_;              ///< Its choices beyond them.
  detail::Sequel sequel_;
  detail::MeritScale merits_;
  std::uint64_t work_ = 0;
};

}  // namespace parlor
