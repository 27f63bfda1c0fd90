// Principal-variation search, one depth at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ai/endgames.hpp"
#include "ai/network.hpp"
#include "ai/ordering.hpp"
#include "ai/score.hpp"
#include "ai/transpositions.hpp"
#include "rules.hpp"

namespace checkers {

/// What the engine knows before it searches.
struct Knowledge {
  Network network;
  Endgames endgames;
};

/// How a search chooses among moves that are about as good.
struct Taste {
  std::uint64_t seed = 0;  ///< Orders the moves.
  int leeway = 0;          ///< A later move must be better by more than this.
};

class Search {
 public:
  static constexpr int most_depth = 90;

  /// Asked every few hundred nodes, with their number so far.
  using Halt = std::function<bool(std::uint64_t nodes)>;

  /// The knowledge must outlive the search.
  Search(const Knowledge& knowledge, int table_bits);

  /// Makes the next search independent of the earlier ones.
  void forget();

  /// Sets the position, whose game must not be over. `history` holds the keys of the positions
  /// before it.
  void begin(const Game& game, std::span<const std::uint64_t> history, Taste taste, Halt halt);

  /// Searches one ply deeper, and says whether that was finished. The best move may improve even
  /// when it was not.
  bool deepen();

  Move best_move() const { return root_moves_[0]; }
  int score() const { return score_; }
  int depth() const { return depth_; }
  std::uint64_t nodes() const { return nodes_; }

  /// The best move and the play expected after it.
  std::vector<Move> line() const;

 private:
  static constexpr int most_plies = 160;
  static constexpr int no_estimate = -win_score;

  struct Node {
    Board board;
    std::uint64_t key;
    Move previous;
    int ply;
    int quiet_plies;
  };

  struct Window {
    int alpha;
    int beta;

    bool open() const { return beta - alpha > 1; }
    Window reversed() const { return {-beta, -alpha}; }
  };

  struct Choice {
    int score;
    std::size_t move;
  };

  Node child_of(const Node& node, Move move) const;

  int search_root(int depth, Window window);
  int search(const Node& node, int depth, Window window);
  int quiesce(const Node& node, Window window);
  int search_later_move(const Node& child, int depth, int reduction, Window window);
  Choice try_moves(const Node& node, int depth, Window window, std::size_t favourite);
  std::optional<int> prune(const Node& node, int depth, int beta, int estimate);

  std::optional<int> enter(const Node& node);
  bool repeats(const Node& node) const;
  MoveOrder ordered(const Node& node, const Moves& moves, std::size_t favourite) const;
  void learn(const Node& node, const Moves& moves, const MoveOrder& order, std::size_t refuting,
             int depth);

  const Endgames* endgames_;
  Evaluator evaluator_;
  Transpositions table_;
  MoveHistory history_;

  Game game_;
  Moves root_moves_;
  std::vector<std::uint64_t> path_;  ///< The keys of the game so far, then those of the branch.
  int root_place_ = 0;               ///< Where the root is in `path_`.
  int leeway_ = 0;
  Halt halt_;
  bool halted_ = false;
  std::uint64_t nodes_ = 0;
  int depth_ = 0;
  int score_ = 0;
};

}  // namespace checkers
