// Searches the root one ply deeper at a time, and keeps its moves ranked.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ai/search.hpp"

namespace draughts {

struct Candidate {
  Move move;
  int favour = 0;  ///< Counts towards its rank, as long as its score is an estimate.
  int score = 0;
};

/// The moves in an order of the seed's choosing, each favoured by up to `leeway`.
std::vector<Candidate> shuffled_candidates(const Moves& moves, std::uint64_t seed, int leeway);

class Deepening {
 public:
  /// The search must have begun, and there must be a candidate. The best `lines` get true scores.
  Deepening(Search& search, std::vector<Candidate> candidates, std::size_t lines = 1);

  /// False when the search was stopped first, or can go no deeper. A better move that was found
  /// before the stop is kept.
  bool deepen();

  /// The depth that has been finished.
  int depth() const { return depth_; }

  /// The best lines, best first.
  std::span<const Candidate> best() const { return std::span(candidates_).first(lines_); }

 private:
  void fill_rank(std::size_t rank);
  int choose(std::size_t rank, Window window);

  Search& search_;
  std::vector<Candidate> candidates_;
  std::size_t lines_;
  int depth_ = 0;
};

}  // namespace draughts
