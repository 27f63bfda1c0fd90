// One thread's principal-variation search, from the root's moves down.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "ai/attention.hpp"
#include "ai/corrections.hpp"
#include "ai/evaluator.hpp"
#include "ai/knowledge.hpp"
#include "ai/node.hpp"
#include "ai/path.hpp"

namespace chess {

/// Asked every few hundred nodes, with the count so far, whether the search must end.
using StopTest = std::function<bool(std::uint64_t nodes)>;

/// No cut yields a mate, and no move is left out while all that were tried are mated, so a mate
/// that is found with full attention is real.
class Tree {
 public:
  /// Both arguments must outlive the tree.
  Tree(const Knowledge& knowledge, Transpositions& table);

  void begin(const Position& root, std::span<const std::uint64_t> earlier, Attention attention,
             StopTest must_stop);

  /// The score of the root's move with that place in the order, from 1. Meaningless once stopped.
  int search_root_move(Move move, int number, int depth, Window window);

  /// The play expected after the last root move that scored inside its window.
  std::span<const Move> continuation() const { return frames_[1].line; }

  std::uint64_t nodes() const { return nodes_; }
  bool stopped() const { return stopped_; }

 private:
  /// What the nodes further down need to know of one ply.
  struct Frame {
    Arrival arrival = no_arrival;  ///< The move being searched.
    std::optional<int> evaluation;
    Move killer{};
    std::vector<Move> line;
  };

  /// The moves of one node that have been searched.
  struct Tally {
    int score = -beyond_scores;
    Move best{};  ///< None until a move beats alpha.
    Moves failed;
  };

  int search(const Position& position, int ply, int depth, Window window, Expect expect);
  std::optional<int> enter(Node& node);
  bool drawn(const Position& position, int ply) const;
  int solved_score(const Position& position, int ply) const;
  int evaluate(const Position& position);
  void appraise(Node& node);
  void look_around(Node& node);

  std::optional<int> cut_early(const Node& node);
  std::optional<int> cut_by_passing(const Node& node);
  std::optional<int> cut_by_capturing(const Node& node);

  int search_moves(Node& node);
  Attempt attempt_at(const Node& node, Move move, int number) const;
  std::optional<int> test_singularity(const Node& node, Attempt& attempt);
  int search_move(const Node& node, const Attempt& attempt);
  Position descend(const Node& node, Move move);
  void count(Node& node, Tally& tally, Move move, int score);
  void learn(const Node& node, const Tally& tally, Bound bound);

  int quiesce(const Position& position, int ply, Window window, Expect expect);
  int search_captures(Node& node);

  const Knowledge& knowledge_;
  Transpositions& table_;
  Evaluator evaluator_;
  std::unique_ptr<History> history_ = std::make_unique<History>();
  std::unique_ptr<Corrections> corrections_ = std::make_unique<Corrections>();

  Position root_;
  Path path_;
  std::array<Frame, deepest_ply + 2> frames_;
  Attention attention_;
  StopTest must_stop_;
  std::uint64_t nodes_ = 0;
  int root_depth_ = 0;
  int passing_from_ply_ = 0;  ///< Nearer the root, a pass is being checked and none is allowed.
  std::optional<Seat> solved_for_;  ///< Has bishop and knight in a solved ending.
  bool stopped_ = false;
};

}  // namespace chess
