// Scores of the search, for the mover: hundredths of a pawn, or a mate with its distance.
#pragma once

#include <algorithm>

namespace chess {

/// No line is followed further from the root than this.
constexpr int deepest_ply = 120;

/// A mate that is `n` plies from the root scores `mate_score - n`.
constexpr int mate_score = 30000;
constexpr int beyond_scores = mate_score + 1;
constexpr int most_estimated = 20000;

/// The lead that is worth 73% of the points.
constexpr int score_scale = 160;

constexpr bool winning(int score) { return score > most_estimated; }
constexpr bool losing(int score) { return score < -most_estimated; }
constexpr bool decisive(int score) { return winning(score) || losing(score); }
constexpr int mated_at(int ply) { return ply - mate_score; }
constexpr int plies_to_mate(int score) { return mate_score - std::max(score, -score); }

/// Counts a mate's distance from a point that is `plies` further from it.
constexpr int delayed(int score, int plies) {
  if (winning(score)) return score - plies;
  return losing(score) ? score + plies : score;
}

/// Adds to an estimate, and leaves a mate alone.
constexpr int shifted(int score, int by) {
  return decisive(score) ? score : std::clamp(score + by, -most_estimated, most_estimated);
}

/// Scores at or outside these bounds need not be exact.
struct Window {
  int alpha = -beyond_scores;
  int beta = beyond_scores;

  /// The narrowest window that tells whether a score is above `bound`.
  static constexpr Window above(int bound) { return {bound, bound + 1}; }

  /// The opponent's view.
  constexpr Window operator-() const { return {-beta, -alpha}; }
};

}  // namespace chess
