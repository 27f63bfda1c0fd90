// Scores of the search: an estimate, or a result with its distance.
#pragma once

#include <cstdlib>

#include "ai/endgames.hpp"

namespace checkers {

/// A win that is `n` plies from the root scores `win_score - n`.
constexpr int win_score = 30000;
constexpr int most_estimated = 20000;

constexpr bool decisive(int score) { return score > most_estimated || score < -most_estimated; }
inline int plies_to_end(int score) { return win_score - std::abs(score); }

/// The score of an ending that stands `ply` plies from the root.
inline int score_of(Ending ending, int ply) {
  if (ending.drawn()) return 0;
  const int score = win_score - ply - ending.plies();
  return ending.won() ? score : -score;
}

/// Counts a result's distance from a point that is `plies` further from it.
constexpr int delayed(int score, int plies) {
  if (!decisive(score)) return score;
  return score > 0 ? score - plies : score + plies;
}

}  // namespace checkers
