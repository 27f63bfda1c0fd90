// Short mates, found by trying everything. The selective search can be slow to see a sacrifice or a
// quiet first move, and cannot promise that its mate is the shortest.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "board/position.hpp"

namespace chess {

class MateFinder {
 public:
  struct Mate {
    int plies = 0;
    std::vector<Move> line;  ///< With the longest defence. A stop may cut it short.
  };

  MateFinder() = default;

  /// `earlier` holds the keys of the game so far, and must outlive the finder. Once `must_stop`
  /// holds, mates are missed but none is invented.
  MateFinder(std::span<const std::uint64_t> earlier, std::function<bool()> must_stop)
      : earlier_(earlier), must_stop_(std::move(must_stop)) {}

  /// The shortest mate in at most so many of the mover's moves.
  std::optional<Mate> shortest(const Position& position, int most_moves) const;

  /// A move that forces mate within so many, itself included, or no move.
  Move mating_move(const Position& position, int moves) const;

 private:
  bool mated_within(const Position& position, int moves) const;
  bool drawn(const Position& position) const;
  void add_longest_defence(const Position& position, int moves, std::vector<Move>& line) const;

  std::span<const std::uint64_t> earlier_;
  std::function<bool()> must_stop_ = [] { return false; };
};

}  // namespace chess
