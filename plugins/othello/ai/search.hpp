// Principal-variation search with selective cuts, for one thread.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "othello/ai/endgame.hpp"
#include "othello/ai/evaluation.hpp"
#include "othello/ai/processor.hpp"

namespace othello {

/// Beyond every score.
inline constexpr int infinite_score = highest_score + 2 * disc_value;

/// What the threads of one search have in common.
struct SharedState {
  Evaluation evaluation;
  Table& table;
  Claims* claims = nullptr;  ///< Null for a lone thread.
};

/// A search as deep as the number of empty squares reaches the end of the game: a pass costs no
/// depth. Scores outside the window are bounds.
template <class Cpu>
class Search {
 public:
  /// Is told the node count every few thousand nodes, and ends the search by returning true.
  using Interrupt = std::function<bool(std::uint64_t)>;

  explicit Search(SharedState shared, Interrupt interrupt = nullptr)
      : shared_(shared), interrupt_(std::move(interrupt)) {}

  std::uint64_t nodes() const { return nodes_ + endgame_.nodes(); }
  /// Once this is true, scores mean nothing.
  bool interrupted() const { return interrupted_; }
  void set_caution(Caution caution) { caution_ = caution; }

  int score(const Position& position, int depth, int alpha, int beta) {
    const Position* at = &position;
    if (depth >= position.empties) {
      depth = position.empties;
      if (depth <= solver_empties && beta == alpha + 1) {
        return Cpu::template call<&Search::solve>(this, at, alpha);
      }
    } else if (depth <= 2) {
      if (depth == 2) return Cpu::template call<&Search::shallow<2>>(this, at, alpha, beta);
      if (depth == 1) return Cpu::template call<&Search::shallow<1>>(this, at, alpha, beta);
      return Cpu::template call<&Search::evaluate>(this, at);
    }
    return Cpu::template call<&Search::deep>(this, at, depth, alpha, beta);
  }

  /// The score of a move that is expected to be no better than `alpha`, from the position after it.
  int challenge(const Position& next, int depth, int alpha, int beta) {
    const int bound = -score(next, depth, -alpha - 1, -alpha);
    return bound > alpha && bound < beta ? -score(next, depth, -beta, -alpha) : bound;
  }

 private:
  static constexpr int solver_empties = 11;
  static constexpr int shared_depth = 7;
  static constexpr std::uint64_t nodes_between_polls = 2048;

  /// One position while its moves are being searched.
  struct Node {
    const Position& position;
    std::uint64_t hash;
    int depth;
    int alpha;
    int beta;
    int best = -infinite_score;
    int best_move = pass;

    bool to_the_end() const { return depth == position.empties; }
    bool null_window() const { return beta == alpha + 1; }
    bool refuted() const { return best >= beta; }
  };

  int evaluate(const Position* position) {
    ++nodes_;
    return shared_.evaluation.template score<Cpu>(*position);
  }

  int solve(const Position* position, int alpha) {
    const int whole_discs = round_down_to_final(alpha) / disc_value;
    return endgame_.solve(position->board, whole_discs, position->empties) * disc_value;
  }

  int without_a_move(const Position& position, int depth, int alpha, int beta) {
    if (Cpu::moves(position.board.passed()) == 0) return position.board.final_score() * disc_value;
    return -score(position.passed(), depth, -beta, -alpha);
  }

  /// The last two plies, which are too cheap to repay the table or any sorting.
  template <int depth>
  int shallow(const Position* position, int alpha, int beta) {
    ++nodes_;
    const Bits moves = Cpu::moves(position->board);
    if (moves == 0) return without_a_move(*position, depth, alpha, beta);
    int best = -infinite_score;
    for (const Bits squares : square_classes) {
      for (const int square : Squares{moves & squares}) {
        const Position next = position->played(square, Cpu::flips(position->board, square));
        if constexpr (depth == 1) {
          best = std::max(best, -evaluate(&next));
        } else {
          best = std::max(best, -score(next, 1, -beta, -std::max(alpha, best)));
        }
        if (best >= beta) return best;
      }
    }
    return best;
  }

  int deep(const Position* position, int depth, int alpha, int beta) {
    ++nodes_;
    if (poll()) return alpha;
    Node node{*position, position->board.hash(), depth, alpha, beta};
    shared_.table.prefetch(node.hash);
    const Bits moves = Cpu::moves(position->board);
    if (moves == 0) return without_a_move(*position, depth, alpha, beta);

    const Entry known = shared_.table.find(node.hash);
    if (node.null_window()) {
      if (const auto bound = settled(node, known)) return *bound;
      if (const auto bound = probable(node)) return *bound;
    }
    search_moves(node, moves, known.move);
    if (interrupted_) return alpha;
    shared_.table.store(node.hash,
                        Entry::of(node.best, alpha, beta, depth, caution_, node.best_move));
    return node.best;
  }

  bool poll() {
    if (nodes() >= next_poll_ && interrupt_ && !interrupted_) {
      next_poll_ = nodes() + nodes_between_polls;
      interrupted_ = interrupt_(nodes());
    }
    return interrupted_;
  }

  /// A bound outside the window that needs no search.
  std::optional<int> settled(const Node& node, Entry known) const {
    if (known.covers(node.depth, caution_)) {
      if (known.lower >= node.beta) return known.lower;
      if (known.upper <= node.alpha) return known.upper;
    }
    if (!node.to_the_end()) return std::nullopt;
    const int ceiling =
        score_ceiling(node.position.board, node.alpha / disc_value, node.depth) * disc_value;
    return ceiling <= node.alpha ? std::optional(ceiling) : std::nullopt;
  }

  /// A bound outside the window that a shallow search makes likely.
  std::optional<int> probable(const Node& node) {
    if (caution_ == Caution::exact) return std::nullopt;
    const int depth = stand_in_depth(node.depth);
    const int margin = cut_margin(caution_, node.position.empties, depth, node.depth);
    const int high = node.beta + margin;
    const int low = node.alpha - margin;
    const int guess = score(node.position, 0, low, high);
    // Final scores are even, so a search to the end answers in steps of two discs.
    const int step = node.to_the_end() ? 2 * disc_value : 1;
    const int below = node.to_the_end() ? round_down_to_final(node.alpha) : node.alpha;
    if (guess >= node.beta && high < highest_score &&
        estimate(node.position, depth, high - 1, high) >= high) {
      return below + step;
    }
    if (guess <= node.alpha && low > -highest_score &&
        estimate(node.position, depth, low, low + 1) <= low) {
      return below;
    }
    return std::nullopt;
  }

  /// A quick search that only guides another.
  int estimate(const Position& position, int depth, int alpha, int beta) {
    const Caution wanted = std::exchange(caution_, Caution::bold);
    const int found = score(position, depth, alpha, beta);
    caution_ = wanted;
    return found;
  }

  void search_moves(Node& node, Bits moves, int remembered) {
    const Board board = node.position.board;
    if (remembered != pass && (moves & bit(remembered)) != 0) {
      search_move(node, {Cpu::flips(board, remembered), remembered});
      moves ^= bit(remembered);
      if (node.refuted()) return;
    }
    Candidates candidates;
    for (const int square : Squares{moves}) candidates.add({Cpu::flips(board, square), square});
    if (node.depth >= shared_depth && node.null_window()) look_up_replies(node, candidates);
    if (node.refuted()) return;
    if (count(moves) > 1) {
      for (Candidate& candidate : candidates) candidate.cost = cost(node, candidate);
    }
    if (shared_.claims != nullptr && node.depth >= shared_depth) {
      search_unclaimed(node, candidates);
    }
    while (!candidates.empty() && !node.refuted()) search_move(node, candidates.take());
  }

  /// Refutes the node if the table already holds a move's refutation.
  void look_up_replies(Node& node, Candidates& candidates) {
    const auto hash_after = [&node](const Candidate& move) {
      return node.position.board.played(move.square, move.flipped).hash();
    };
    for (const Candidate& move : candidates) shared_.table.prefetch(hash_after(move));
    for (const Candidate& move : candidates) {
      const Entry reply = shared_.table.find(hash_after(move));
      if (reply.covers(node.depth - 1, caution_) && -reply.upper >= node.beta) {
        node.best = -reply.upper;
        node.best_move = move.square;
        return;
      }
    }
  }

  /// Low for a move that looks good, or that leaves the opponent little to try.
  int cost(const Node& node, const Candidate& move) {
    const Position next = node.position.played(move.square, move.flipped);
    const int depth = node.to_the_end() ? (node.depth - 13) / 3 : (node.depth - 5) / 3;
    const int ceiling = std::min(-node.alpha + 12 * disc_value, infinite_score);
    const int reply = estimate(next, std::max(depth, 0), -infinite_score, ceiling);
    return reply + freedom(Cpu::moves(next.board)) * (node.to_the_end() ? 16 : 4);
  }

  /// Searches the moves that no other thread is busy with, and leaves the rest in `candidates`.
  void search_unclaimed(Node& node, Candidates& candidates) {
    Candidates put_off;
    while (!candidates.empty() && !node.refuted()) {
      const Candidate move = candidates.take();
      const std::uint64_t hash = node.position.board.played(move.square, move.flipped).hash();
      if (node.best_move == pass) {
        search_move(node, move);
      } else if (shared_.claims->taken(hash)) {
        put_off.add(move);
      } else {
        shared_.claims->take(hash);
        search_move(node, move);
        shared_.claims->release(hash);
        if (!node.refuted() && node.null_window()) look_up_replies(node, put_off);
      }
    }
    for (const Candidate& move : put_off) candidates.add(move);
  }

  void search_move(Node& node, const Candidate& move) {
    const Position next = node.position.played(move.square, move.flipped);
    const int alpha = std::max(node.alpha, node.best);
    const int found = node.best_move == pass ? -score(next, node.depth - 1, -node.beta, -alpha)
                                             : challenge(next, node.depth - 1, alpha, node.beta);
    if (found <= node.best) return;
    node.best = found;
    node.best_move = move.square;
  }

  SharedState shared_;
  Interrupt interrupt_;
  /// The solver's many small findings stay apart, in a table that fits the processor's cache.
  Table solver_table_{std::size_t{1} << 18};
  Endgame<Cpu> endgame_{solver_table_};
  Caution caution_ = Caution::bold;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_poll_ = 0;
  bool interrupted_ = false;
};

}  // namespace othello
