// Alpha-beta search for any game.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "parlor/chance.hpp"
#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/budget.hpp"
#include "parlor/search/evaluation.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

/// One search of one position. Equal moves are decided by the seed. A game without `evaluate`
/// counts as even until it ends.
///
/// A roll is worth the average of its outcomes, and takes no depth unless another follows it. None
/// may be due at the root.
template <Rules G>
class AlphaBeta {
 public:
  using Move = typename G::Move;
  static constexpr int deepest = 100;

  AlphaBeta(const G& root, const Thinking<Move>& thinking)
      : root_(root), thinking_(thinking), path_(thinking.history) {
    for (const auto& move : root.moves()) root_moves_.push_back(move);
    Random(thinking.request.seed).shuffle(root_moves_);
    finding_.line = {root_moves_.front()};
  }

  /// Exactly plain minimax to that depth; `score` is its value. If that takes more than `budget`
  /// nodes, the answer is that of the last depth which a second such budget can finish.
  Finding<Move> to_depth(int depth, std::uint64_t budget = unlimited_nodes) {
    if (depth > 1) most_work_ = budget;
    if (!hopeless(depth, budget) && search_root(depth)) return finding_;
    stopped_ = false;
    work_ = last_look_ = 0;
    most_work_ = unlimited_nodes;
    for (int less = 1; less < depth && !hopeless(less, budget) && search_root(less); ++less) {
      most_work_ = budget;
    }
    finding_.nodes = nodes_;
    return finding_;
  }

  /// Ever deeper, with a transposition table and the `quiet` hook, until the result is proven, a
  /// limit is reached or the search must stop. `most_nodes` binds from the third ply, so that it
  /// never hides a loss in one. `budget` binds from the second, and counts listing moves too.
  Finding<Move> deepen(int most_depth = deepest, std::uint64_t most_nodes = unlimited_nodes,
                       std::uint64_t budget = unlimited_nodes) {
    deepening_ = true;
    if constexpr (Keyed<G>) {
      const bool brief = thinking_.timed() && thinking_.request.movetime.count() < 50;
      const bool small = brief || std::min(most_nodes, budget) < (1U << 20);
      table_.resize(small ? 1U << 15 : 1U << 19);
    }
    for (int depth = 1; depth <= most_depth && search_root(depth); ++depth) {
      thinking_.report(finding_);
      if (finding_.proof != Proof::none && (Rolls<G> || finding_.distance <= depth)) break;
      most_work_ = budget;
      if (depth >= 2) most_nodes_ = most_nodes;
    }
    finding_.nodes = nodes_;
    return finding_;
  }

 private:
  static constexpr int decided = detail::decided_score;
  /// With rolls, scores are chances, so that they can be averaged. This one is a sure win.
  static constexpr int sure = 1 << 22;
  /// A lead of `evaluation_scale` is 73% on the curve lead / √(lead² + bend²).
  static constexpr double bend = 1.92 * detail::evaluation_scale<G>();
  static constexpr std::int8_t to_the_end = 127;

  enum class Bound : std::uint8_t { none, exact, lower, upper };
  struct Entry {
    std::uint64_t key = 0;
    int score = 0;  ///< Wins count their plies from this position, not from the root.
    std::uint16_t best = 0;
    std::int8_t depth = 0;
    Bound bound = Bound::none;
  };
  struct Candidate {
    int promise;
    std::uint16_t index;
  };
  /// Keeps a position's key on the path while its moves are searched.
  struct Visit {
    std::vector<std::uint64_t>& path;
    Visit(std::vector<std::uint64_t>& keys, const G& game) : path(keys) {
      if constexpr (Repeats<G>) path.push_back(game.key());
    }
    ~Visit() {
      if constexpr (Repeats<G>) path.pop_back();
    }
  };

  static int evaluation(const G& game) {
    if constexpr (!Rolls<G>) return detail::evaluation(game);
    const double lead = detail::evaluation(game);
    return static_cast<int>((sure - 1) * lead / std::sqrt(lead * lead + bend * bend));
  }

  /// Whether even perfectly ordered moves, as many at each turn as now, would exceed the budget.
  bool hopeless(int depth, std::uint64_t budget) const {
    constexpr std::size_t broad = 100;  // With fewer moves, their number varies too much to tell.
    if (depth <= 2 || root_moves_.size() <= broad) return false;
    double leaves = 1;
    for (int ply = 0; ply < depth; ply += 2) leaves *= static_cast<double>(root_moves_.size());
    return leaves > static_cast<double>(budget);
  }

  /// Moves a decided score `plies` nearer to its end.
  static int nearer(int score, int plies) {
    if (std::abs(score) < decided) return score;
    return score > 0 ? score + plies : score - plies;
  }

  bool search_root(int depth) {
    const Visit visit(path_, root_);
    guesses_ = 0;
    int alpha = -won_score;
    auto best = root_moves_.begin();
    for (auto move = best; move != root_moves_.end(); ++move) {
      const int score = try_move(root_, *move, depth, 0, alpha, won_score, move == best);
      if (stopped_) return false;
      if (score <= alpha) continue;
      alpha = score;
      best = move;
    }
    std::rotate(root_moves_.begin(), best, best + 1);
    conclude(depth, alpha);
    return true;
  }

  void conclude(int depth, int score) {
    finding_ = {.line = expected_line(depth), .depth = depth, .nodes = nodes_, .score = score};
    finding_.progress = thinking_.time_used();
    if (std::abs(score) >= decided) {
      finding_.proof = score > 0 ? Proof::win : Proof::loss;
      finding_.distance = won_score - std::abs(score);
    } else if (guesses_ == 0) {
      finding_.proof = Proof::draw;
    }
    if (finding_.proof != Proof::none) {
      finding_.chance = chance_of(finding_.proof);
    } else if constexpr (Rolls<G>) {
      const double edge = static_cast<double>(score) / (sure + 1);
      finding_.chance = static_cast<float>((1 + edge) / 2);
      finding_.score =
          static_cast<int>(std::clamp(bend * edge / std::sqrt(1 - edge * edge), -1e6, 1e6));
    } else {
      finding_.chance = chance_of(static_cast<float>(score), detail::evaluation_scale<G>());
    }
  }

  std::vector<Move> expected_line(int depth) {
    std::vector<Move> line = {root_moves_.front()};
    for (G game = after(root_, line[0]); std::ssize(line) < depth && !game.outcome().over();) {
      const std::optional<Entry> known = recall(game);
      const auto moves = game.moves();
      if (!known || known->best >= moves.size() || is_roll_due(game)) break;
      line.push_back(moves[known->best]);
      game.play(line.back());
    }
    return line;
  }

  /// The move's score for the seat that makes it. After the first, a null window usually suffices.
  int try_move(const G& game, const Move& move, int depth, int ply, int alpha, int beta,
               bool first) {
    const G next = after(game, move);
    const auto within = [&](int low, int high) {
      return next.turn() == game.turn() ? search(next, depth - 1, ply + 1, low, high)
                                        : -search(next, depth - 1, ply + 1, -high, -low);
    };
    if (first || depth <= 1 || is_roll_due(next)) return within(alpha, beta);
    const int score = within(alpha, alpha + 1);
    return !stopped_ && score > alpha && score < beta ? within(alpha, beta) : score;
  }

  bool at_horizon(const G& game, int depth, int ply) const {
    if (ply >= deepest) return true;
    if (is_roll_due(game)) return depth < 0;
    if constexpr (Quiets<G>) {
      if (deepening_ && !game.quiet()) return false;
    }
    return depth <= 0;
  }

  void count_node() {
    if (++nodes_ > most_nodes_ || ++work_ > most_work_) stopped_ = true;
    if (work_ < last_look_ + 512) return;
    last_look_ = work_;
    if (thinking_.must_stop()) stopped_ = true;
  }

  int search(const G& game, int depth, int ply, int alpha, int beta) {
    count_node();
    if (stopped_) return 0;
    if (const Outcome outcome = game.outcome(); outcome.over()) {
      if (outcome.verdict == Verdict::draw) return 0;
      return outcome.won_by(game.turn()) ? won_score - ply : ply - won_score;
    }
    if (detail::drawn_by_history(game, path_)) {
      ++guesses_;  // Another path to the same position may not be drawn.
      return 0;
    }
    if (at_horizon(game, depth, ply)) {
      ++guesses_;
      return evaluation(game);
    }
    const std::optional<Entry> known = recall(game);
    if (known && known->depth >= depth) {
      const int score = nearer(known->score, -ply);
      if (known->bound == Bound::exact ||
          (known->bound == Bound::lower ? score >= beta : score <= alpha)) {
        if (known->depth != to_the_end) ++guesses_;
        return score;
      }
    }
    if constexpr (Rolls<G>) {
      if (game.roll_due()) return search_roll(game, depth, ply);
    }
    return search_moves(game, depth, ply, alpha, beta, known ? known->best : -1);
  }

  /// A roll is decided only if every outcome is, and then by the one that takes longest.
  int search_roll(const G& game, int depth, int ply) {
    const Visit visit(path_, game);
    std::int64_t sum = 0;
    std::int64_t total = 0;
    int least = won_score;
    int most = -won_score;
    for (const auto& outcome : game.moves()) {
      const G next = after(game, outcome);
      const int theirs =
          search(next, is_roll_due(next) ? depth - 1 : depth, ply + 1, -won_score, won_score);
      if (stopped_) return 0;
      const int score = next.turn() == game.turn() ? theirs : -theirs;
      const std::int64_t weight = weight_of(game, outcome);
      sum += weight * std::clamp(score, -sure, sure);
      total += weight;
      least = std::min(least, score);
      most = std::max(most, score);
    }
    if (least >= decided) return least;
    if (most <= -decided) return most;
    ++guesses_;
    const auto average = static_cast<int>(sum / std::max<std::int64_t>(total, 1));
    remember(game,
             {.score = average, .depth = static_cast<std::int8_t>(depth), .bound = Bound::exact},
             ply);
    return average;
  }

  int search_moves(const G& game, int depth, int ply, int alpha, int beta, int remembered) {
    const Visit visit(path_, game);
    const auto moves = game.moves();
    const std::uint64_t guesses_before = guesses_;
    Entry found{.score = -won_score, .bound = Bound::upper};
    bool first = true;
    for (const Candidate candidate : ordered(game, moves, depth, ply, remembered)) {
      const int score = try_move(game, moves[candidate.index], depth, ply, alpha, beta, first);
      if (stopped_) return 0;
      first = false;
      if (score <= found.score) continue;
      found.score = score;
      found.best = candidate.index;
      if (score >= beta) {
        found.bound = Bound::lower;
        killers_[ply] = moves[candidate.index];
        break;
      }
      if (score > alpha) found.bound = Bound::exact;
      alpha = std::max(alpha, score);
    }
    found.depth = guesses_ == guesses_before ? to_the_end : static_cast<std::int8_t>(depth);
    remember(game, found, ply);
    return found.score;
  }

  /// The remembered move, then the last one to refute a sibling, then the others: by evaluation
  /// where the subtree is large enough to repay it.
  template <class Moves>
  const std::vector<Candidate>& ordered(const G& game, const Moves& moves, int depth, int ply,
                                        int remembered) {
    std::vector<Candidate>& order = orders_[ply];
    order.clear();
    work_ += Evaluated<G> && depth >= 3 ? moves.size() : detail::listing_cost(moves.size());
    for (std::size_t at = 0; at < moves.size(); ++at) {
      int promise = 0;
      if (static_cast<int>(at) == remembered) {
        promise = won_score;
      } else if (killers_[ply] == moves[at]) {
        promise = won_score - 1;
      } else if (Evaluated<G> && depth >= 3) {
        const G next = after(game, moves[at]);
        promise = next.turn() == game.turn() ? evaluation(next) : -evaluation(next);
      }
      order.emplace_back();
      std::size_t place = at;
      for (; place > 0 && order[place - 1].promise < promise; --place)
        order[place] = order[place - 1];
      order[place] = {promise, static_cast<std::uint16_t>(at)};
    }
    return order;
  }

  Entry& slot(std::uint64_t key) { return table_[mix(key) & (table_.size() - 1)]; }

  std::optional<Entry> recall(const G& game) {
    if constexpr (Keyed<G>) {
      if (!deepening_) return std::nullopt;
      const Entry& entry = slot(game.key());
      if (entry.bound != Bound::none && entry.key == game.key()) return entry;
    }
    return std::nullopt;
  }

  void remember(const G& game, Entry entry, int ply) {
    if constexpr (Keyed<G>) {
      entry.key = game.key();
      entry.score = nearer(entry.score, ply);
      if (deepening_) slot(entry.key) = entry;
    }
  }

  const G& root_;
  const Thinking<Move>& thinking_;
  std::vector<std::uint64_t> path_;
  std::vector<Move> root_moves_;
  std::vector<Entry> table_;
  std::array<std::vector<Candidate>, deepest + 1> orders_;
  std::array<std::optional<Move>, deepest + 1> killers_;
  Finding<Move> finding_;
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = unlimited_nodes;
  std::uint64_t work_ = 0;  ///< Nodes, with the cost of listing and ordering their moves.
  std::uint64_t most_work_ = unlimited_nodes;
  std::uint64_t last_look_ = 0;  ///< The work done when the search last asked whether to stop.
  std::uint64_t guesses_ = 0;    ///< Leaves that were not the game's end. None means a proof.
  bool deepening_ = false;
  bool stopped_ = false;
};

}  // namespace parlor
