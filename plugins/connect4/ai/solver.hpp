// The exact solver: proves whether a position's score reaches a target.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "judgement.hpp"
#include "table.hpp"

namespace connect4 {

struct Effort {
  int threads = 1;
  /// On one thread and from an empty table, a search that this cuts short repeats exactly.
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// Asked from every thread, several times a millisecond.
  std::function<bool()> must_stop = [] { return false; };
  /// Called as often with the nodes so far, on the solver's own thread only.
  std::function<void(std::uint64_t nodes)> pulse = [](std::uint64_t) {};
};

/// The target that best splits what is left of a range. The result is settled before its speed.
constexpr int next_target(Range range) {
  if (!range.decided()) return std::min(range.high, 1);
  return range.low + (range.high - range.low + 1) / 2;
}

class Solver {
 public:
  explicit Solver(Table& table, Effort effort = {}, const MoveWeights& weights = move_weights)
      : table_(table), effort_(std::move(effort)), weights_(weights) {}

  /// A range that lies wholly below `target` or wholly at and above it; nothing when the effort is
  /// spent. The mover must have no win in one.
  std::optional<Range> test(const Node& node, int target);

  /// What is known without a search. The mover must have no win in one.
  Range recall(const Node& node) { return node.plain_range().within(table_.slot(node).find()); }

  std::uint64_t nodes() const { return nodes_; }

 private:
  class BusyMarks;
  class Worker;

  Table& table_;
  Effort effort_;
  MoveWeights weights_;
  std::uint64_t nodes_ = 0;
};

}  // namespace connect4
