// Alpha-beta search for any game.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <optional>
#include <vector>

#include "parlor/random.hpp"
#include "parlor/rules.hpp"
#include "parlor/search/thinking.hpp"

namespace parlor {

/// `evaluate` is how well the seat to move stands, within a million either way. An optional
/// `G::evaluation_scale` is the lead that wins 73% of games; it is 100 otherwise.
template <class G>
concept Evaluated = requires(const G game) {
  { game.evaluate() } -> std::convertible_to<int>;
};

/// `quiet` is false while something forced, such as a capture, would make `evaluate` misleading.
template <class G>
concept Quiets = requires(const G game) {
  { game.quiet() } -> std::same_as<bool>;
};

/// The score of a game won at once. One won after n plies scores n less.
inline constexpr int won_score = 1 << 24;

/// One search of one position. Equal moves are decided by the seed. A game without `evaluate`
/// counts as even until it ends.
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

  /// Exactly plain minimax to that depth; `score` is its value.
  Finding<Move> to_depth(int depth) {
    search_root(depth);
    return finding_;
  }

  /// Ever deeper, with a transposition table and the `quiet` hook, until the result is proven, a
  /// limit is reached or the search must stop.
  Finding<Move> deepen(int most_depth = deepest, std::uint64_t most_nodes = unlimited) {
    deepening_ = true;
    if constexpr (Keyed<G>) table_.resize(most_nodes < (1U << 20) ? 1U << 15 : 1U << 19);
    for (int depth = 1; depth <= most_depth && search_root(depth); ++depth) {
      thinking_.report(finding_);
      if (finding_.proof != Proof::none && finding_.distance <= depth) break;
      // Two plies are always seen, so that no budget overlooks a loss in one.
      if (depth >= 2) most_nodes_ = most_nodes;
    }
    finding_.nodes = nodes_;
    return finding_;
  }

 private:
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
  static constexpr int decided = won_score - 2 * deepest;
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
    if constexpr (Evaluated<G>) return game.evaluate();
    return 0;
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
    float scale = 100;
    if constexpr (requires { G::evaluation_scale; }) scale = G::evaluation_scale;
    finding_.chance = finding_.proof == Proof::none ? chance_of(static_cast<float>(score), scale)
                                                    : chance_of(finding_.proof);
  }

  std::vector<Move> expected_line(int depth) {
    std::vector<Move> line = {root_moves_.front()};
    for (G game = after(root_, line[0]); std::ssize(line) < depth && !game.outcome().over();) {
      const std::optional<Entry> known = recall(game);
      const auto moves = game.moves();
      if (!known || known->best >= moves.size()) break;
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
    if (first || depth <= 1) return within(alpha, beta);
    const int score = within(alpha, alpha + 1);
    return !stopped_ && score > alpha && score < beta ? within(alpha, beta) : score;
  }

  bool drawn_by_history(const G& game) const {
    if constexpr (Adjudicated<G>) {
      if (game.adjudicate().over()) return true;
    }
    if constexpr (Repeats<G>) return std::ranges::count(path_, game.key()) + 1 >= G::repetitions;
    return false;
  }

  bool at_horizon(const G& game, int depth, int ply) const {
    if constexpr (Quiets<G>) {
      if (deepening_ && ply < deepest && !game.quiet()) return false;
    }
    return depth <= 0;
  }

  int search(const G& game, int depth, int ply, int alpha, int beta) {
    if (++nodes_ > most_nodes_ || (nodes_ % 512 == 0 && thinking_.must_stop())) stopped_ = true;
    if (stopped_) return 0;
    if (const Outcome outcome = game.outcome(); outcome.over()) {
      if (outcome.verdict == Verdict::draw) return 0;
      return outcome.won_by(game.turn()) ? won_score - ply : ply - won_score;
    }
    if (drawn_by_history(game)) {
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
    return search_moves(game, depth, ply, alpha, beta, known ? known->best : -1);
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
      const auto place =
          std::ranges::upper_bound(order, promise, std::greater{}, &Candidate::promise);
      order.insert(place, {promise, static_cast<std::uint16_t>(at)});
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
  std::uint64_t most_nodes_ = unlimited;
  std::uint64_t guesses_ = 0;  ///< Leaves that were not the game's end. None means a proof.
  bool deepening_ = false;
  bool stopped_ = false;
};

}  // namespace parlor
