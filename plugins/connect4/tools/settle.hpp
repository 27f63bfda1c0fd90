// Proves win, draw or loss with little work, where neither the score nor the best move matters.
#pragma once

#include <vector>

#include "../ai/book.hpp"
#include "../ai/guess.hpp"
#include "../ai/solver.hpp"

namespace connect4 {

/// One winning move is enough, and some are far easier to prove than others. So the moves take
/// turns at the solver, each round longer than the last, and the table keeps what they got through.
class Settler {
 public:
  explicit Settler(Table& table) : table_(table) {}

  /// The game must not be over.
  Advice settle(const Game& game) {
    const Node root = Node::of(game);
    if (root.winning_moves() != 0) return {column_of(root.winning_moves()), {.low = 1}};
    if (root.safe == 0) return {game.moves()[0], {.high = -1}};

    std::vector<Runner> runners = runners_from(root);
    for (std::uint64_t round = first_round;; round *= 2) {
      std::uint64_t turn = round;
      for (Runner& runner : runners) {
        const Advice known = advice_from(runners);
        if (known.range.decided()) return known;
        // A position that looks lost is asked for a draw first, which spares the other question.
        const bool for_win = known.range.low >= 0 || (runner.range.high > 0 && runner.lead > 0);
        if (run(runner, for_win ? 1 : 0, turn)) turn /= 2;
      }
    }
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint64_t first_round = 1 << 14;
  static constexpr int guess_depth = 4;

  struct Runner {
    Game::Move move;
    Node node;    ///< The position after it.
    Range range;  ///< For the player who makes it, as is `lead`.
    int lead;
  };

  /// The safe moves, the most promising first.
  std::vector<Runner> runners_from(const Node& root) {
    std::vector<Runner> runners;
    for (Cells left = root.safe; left != 0; left &= left - 1) {
      const Node node = root.after(lowest(left));
      runners.push_back({column_of(left), node, -Solver(table_).recall(node),
                         -guess_lead(node, guess_depth, nodes_)});
    }
    std::ranges::stable_sort(runners, std::greater{}, &Runner::lead);
    return runners;
  }

  static Advice advice_from(const std::vector<Runner>& runners) {
    Advice advice{runners.front().move, runners.front().range};
    for (const Runner& runner : runners) {
      if (runner.range.low > advice.range.low) advice.move = runner.move;
      advice.range = {std::max(advice.range.low, runner.range.low),
                      std::max(advice.range.high, runner.range.high)};
    }
    return advice;
  }

  /// Whether the question was still open.
  bool run(Runner& runner, int target, std::uint64_t most_nodes) {
    if (runner.range.low >= target || runner.range.high < target) return false;
    Solver solver(table_, {.nodes = most_nodes});
    if (const auto found = solver.test(runner.node, 1 - target)) {
      runner.range = runner.range.within(-*found);
    }
    nodes_ += solver.nodes();
    return true;
  }

  Table& table_;
  std::uint64_t nodes_ = 0;
};

}  // namespace connect4
