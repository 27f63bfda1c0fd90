// The scale of the engine's scores, all for the seat to move.
//
//     0 … ±most_evaluation      an estimate, in log-odds times `score_scale`
//     around ±table_win         won or lost by the endgame tables, with the end not yet in sight
//     ±(win_score - plies)      the game ends after that many plies
#pragma once

#include <cstdlib>

namespace draughts {

constexpr int score_scale = 100;
constexpr int most_evaluation = 9'000;
constexpr int table_win = 15'000;
constexpr int win_score = 30'000;
constexpr int most_plies = 127;

constexpr bool estimated(int score) {
  return -most_evaluation <= score && score <= most_evaluation;
}
inline int plies_to_end(int score) { return win_score - std::abs(score); }
inline bool decisive(int score) { return plies_to_end(score) <= 4 * most_plies; }

/// The scores that a search must tell apart: those above `alpha` and below `beta`.
struct Window {
  int alpha = -win_score;
  int beta = win_score;

  static constexpr Window above(int score) { return {score, score + 1}; }
  constexpr Window operator-() const { return {-beta, -alpha}; }
  constexpr bool wide() const { return beta - alpha > 1; }
};

}  // namespace draughts
