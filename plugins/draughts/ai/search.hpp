// One thread's selective alpha-beta search below the root.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ai/history.hpp"
#include "ai/knowledge.hpp"
#include "ai/move_order.hpp"
#include "ai/transpositions.hpp"
#include "rules.hpp"

namespace draughts {

class Search {
 public:
  /// Asked now and then, with the nodes so far.
  using MustStop = std::function<bool(std::uint64_t)>;

  Search(const Knowledge& knowledge, Transpositions& table)
      : knowledge_(knowledge), table_(table) {}

  /// `earlier` has the keys of the game's positions before `root`, oldest first.
  void begin(const Game& root, std::span<const std::uint64_t> earlier, MustStop must_stop);

  /// The score of a move of the root, searched to that depth. `earlier` counts the moves that were
  /// tried before it: all but the first are expected to fail. Worthless once `stopped`.
  int score_of(Move move, int depth, Window window, std::size_t earlier);

  /// The move, and then the best moves that the table remembers, up to that length.
  std::vector<Move> line_from(Move move, int length);

  /// From now on a win by the tables does not end a line, so that the game's end can be found. A
  /// root that is in the tables is searched like this from the start.
  void look_past_tables() { past_tables_ = true; }

  bool stopped() const { return stopped_; }
  std::uint64_t nodes() const { return nodes_; }

 private:
  struct Node {
    Game game;
    std::uint64_t key;
    Move last;  ///< The move that led here.
    int ply;

    const Board& board() const { return game.board(); }
    std::uint64_t table_key() const;
  };

  /// The best move so far, by its place among the legal ones.
  struct Choice {
    int score;
    std::size_t move;
  };

  Node child(const Node& node, Move move);
  void count_node();
  bool repeats(const Node& node) const;
  std::optional<int> known_score(const Node& node) const;
  std::optional<Memory> recall(const Node& node);
  void remember(const Node& node, int depth, Window window, Choice best);

  int search(const Node& node, int depth, Window window);
  std::optional<int> cut_early(const Node& node, int depth, int beta);
  bool singular(const Node& node, const Moves& moves, int depth, const Memory& memory);
  Choice search_moves(const Node& node, const Moves& moves, int depth, Window window,
                      const std::optional<Memory>& memory);
  int search_move(const Node& node, Move move, int depth, Window window, std::size_t earlier);
  void learn_from_cut(const Node& node, const Moves& moves, const MoveOrder& order,
                      std::size_t turn, int depth);

  int settle(const Board& board, int ply, Window window, int credit);
  int settle_moves(const Board& board, const Moves& moves, int ply, Window window, int credit);
  int table_score(const Board& board, int ply) const;

  const Knowledge& knowledge_;
  Transpositions& table_;
  History history_;
  Node root_{};
  bool past_tables_ = false;
  std::vector<std::uint64_t> keys_;  ///< Of the game so far, and then of the branch, by ply.
  std::size_t root_place_ = 0;
  MustStop must_stop_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace draughts
