// Forced wins and losses within a few plies, which come before any count of discs.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "othello/rules.hpp"
#include "parlor/search/thinking.hpp"

namespace othello {

/// The moves worth searching, and the result that they all force, if they force one.
struct Shortlist {
  std::vector<Move> moves;
  parlor::Proof proof = parlor::Proof::none;
  int distance = -1;
};

inline Shortlist every_move(const Game& game) {
  const auto moves = game.moves();
  return {{moves.begin(), moves.end()}};
}

/// Positive when the mover can force a win within `plies`, negative when the opponent can, and
/// otherwise 0. Its size is one more than the plies to spare.
inline int forced_result(const Game& game, int plies, int alpha, int beta) {
  if (const parlor::Outcome end = game.outcome(); end.over()) {
    if (end.verdict == parlor::Verdict::draw) return 0;
    return end.won_by(game.turn()) ? plies + 1 : -plies - 1;
  }
  if (plies == 0) return 0;
  for (const Move move : game.moves()) {
    alpha = std::max(alpha, -forced_result(parlor::after(game, move), plies - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

/// The moves that win soonest or lose latest. On the last few squares, where a ply more or less
/// is only a pass, it looks no further than the reply and leaves the rest to the disc count.
inline Shortlist shortlist(const Game& game) {
  const int plies = game.board().empties() > 8 ? 4 : 2;
  Shortlist found;
  int best = -plies;
  for (const Move move : game.moves()) {
    const int result = -forced_result(parlor::after(game, move), plies - 1, -plies - 1, 1 - best);
    if (result > best) found.moves.clear();
    if (result >= best) found.moves.push_back(move);
    best = std::max(best, result);
  }
  if (best != 0) {
    found.proof = best > 0 ? parlor::Proof::win : parlor::Proof::loss;
    found.distance = plies + 1 - std::abs(best);
  }
  return found;
}

}  // namespace othello
