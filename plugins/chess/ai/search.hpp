// One thread's search of a position, a ply deeper at a time.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ai/tree.hpp"

namespace chess {

/// What a search is to choose from, and how.
struct Task {
  Position position;
  std::span<const std::uint64_t> earlier;  ///< The keys of the game so far, oldest first.
  Moves moves;                             ///< At least one.
  std::size_t lines = 1;                   ///< How many of the best get an exact score.
  std::uint64_t seed = 0;
  int leeway = 0;  ///< Each move gets a seeded bonus of up to this much, so that games differ.
  int centre_bonus = 0;  ///< And a pawn that steps into the centre gets this much more.
  int lapses = 0;        ///< See Attention.
};

/// A root move and the play expected after it.
struct Line {
  std::vector<Move> moves;
  int score = 0;
  int depth = 0;
  int bonus = 0;  ///< Counts in the choice, and is no part of the score.

  int appeal() const { return shifted(score, bonus); }
};

/// What it learns about moves is kept from one task to the next.
class Search {
 public:
  /// Both arguments must outlive the search.
  Search(const Knowledge& knowledge, Transpositions& table) : tree_(knowledge, table) {}

  void begin(const Task& task, StopTest must_stop);

  /// Searches one ply deeper. False when it was stopped first, or can go no deeper; a better move
  /// that was found before the stop still counts.
  bool deepen();

  /// As many as the task asked for, the best first.
  std::span<const Line> lines() const { return std::span(lines_).first(wanted_); }
  const Line& best() const { return lines_.front(); }

  /// The last depth that was finished.
  int depth() const { return depth_; }
  std::uint64_t nodes() const { return tree_.nodes(); }

 private:
  void settle(std::size_t place);
  void shun_mate(int earlier_score);
  int search_from(std::size_t place, int depth, Window window);

  Tree tree_;
  std::vector<Line> lines_;
  std::size_t wanted_ = 1;
  int depth_ = 0;
};

}  // namespace chess
