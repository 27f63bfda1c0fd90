// The rules by which the search looks less deeply, or not at all, at what is unlikely to matter.
// They use whole numbers only, so that a search repeats on any machine.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "ai/checks.hpp"
#include "ai/exchange.hpp"
#include "ai/node.hpp"
#include "board/moves.hpp"

namespace chess {

/// Near the leaves, a large lead is trusted without a search.
inline bool far_above_beta(const Node& node) {
  const int margin = 70 * (node.depth - (node.improving ? 1 : 0)) + 15;
  return node.depth <= 8 && node.estimate - margin >= node.window.beta;
}

/// Whether three attacks bear on the squares about the mover's king, counting the pawns as one and
/// sliders that stand behind each other. A lead may then be no more than a sacrifice accepted.
inline bool besieged(const Position& position) {
  const Placement& pieces = position.pieces();
  const Seat enemy = other(position.turn());
  const Bits officers = pieces.all(enemy) & ~pieces.all(Kind::pawn) & ~pieces.all(Kind::king);
  const Bits diagonal = officers & pieces.diagonal_sliders();
  const Bits straight = officers & pieces.straight_sliders();
  const Bits blockers = pieces.occupied() & ~(diagonal | straight);
  const Square king = pieces.king(position.turn());
  const auto bears = [zone = king_attacks(king) | bit(king)](Bits attacks) {
    return int{(attacks & zone) != 0};
  };
  int count = bears(pawn_attacks(enemy, pieces.all(enemy, Kind::pawn)));
  for (const Square from : Squares{officers & pieces.all(Kind::knight)}) {
    count += bears(knight_attacks(from));
  }
  for (const Square from : Squares{diagonal}) count += bears(bishop_attacks(from, blockers));
  for (const Square from : Squares{straight}) count += bears(rook_attacks(from, blockers));
  return count >= 3;
}

/// A check that has only one answer costs next to nothing to follow.
inline bool has_one_answer(const Position& position) {
  return position.in_check() && legal_moves(position).size() <= 1;
}

/// With only pawns, having to move is too often a burden for a pass to prove anything.
inline bool may_pass(const Node& node) {
  const Placement& pieces = node.position.pieces();
  const Bits officers = ~(pieces.all(Kind::pawn) | pieces.all(Kind::king));
  return node.depth >= 3 && node.estimate >= node.window.beta &&
         node.evaluation + 20 * node.depth >= node.window.beta + 100 &&
         node.circumstances.latest[0] != no_arrival &&
         (pieces.all(node.position.turn()) & officers) != 0 &&
         several(pieces.all(other(node.position.turn())));
}

inline int depth_after_passing(const Node& node) {
  return node.depth - 4 - node.depth / 3 - std::min((node.estimate - node.window.beta) / 200, 3);
}

/// Whether the remembered move has done well enough to ask if it is the only good one.
inline bool may_be_singular(const Node& node) {
  return node.depth >= 6 && node.memo.bound >= Bound::lower && node.memo.depth >= node.depth - 3 &&
         !decisive(node.memo.score);
}

/// Reductions are counted in this many parts of a ply.
constexpr int ply_parts = 1024;

/// Sixteen times the binary logarithm, joining the powers of two by straight lines.
constexpr int rough_logarithm(int value) {
  const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
  return 16 * whole + (16 * value >> whole) - 16;
}

constexpr int usual_reduction(int depth, int number) {
  return 800 + rough_logarithm(depth) * rough_logarithm(number) * 13 / 16;
}

/// The plies by which a late move is searched less deeply at first.
inline int reduction_of(const Node& node, const Attempt& attempt, const Position& next) {
  if (node.depth < 2 || attempt.number <= (node.principal() ? 2 : 1)) return 0;
  int parts = usual_reduction(node.depth, attempt.number) - attempt.merit / 10;
  if (attempt.noisy) parts -= ply_parts;
  if (node.principal()) parts -= ply_parts;
  if (next.in_check()) parts -= ply_parts;
  if (node.expect == Expect::cut) parts += ply_parts;
  if (!node.improving) parts += ply_parts / 2;
  return std::clamp(parts / ply_parts, 0, node.depth - 2);
}

/// Whether so many moves have failed that the remaining quiet ones are not worth a look.
inline bool too_late_for_quiet_moves(const Node& node, int number) {
  return number > (4 + node.depth * node.depth) / (node.improving ? 1 : 2);
}

/// Whether a move gives away too much, or promises too little, for the depth that is left.
inline bool hopeless(const Node& node, const Attempt& attempt) {
  const Position& position = node.position;
  const bool checks = checks_directly(position, attempt.move);
  if (attempt.noisy || checks) {
    // A sacrifice with check needs little depth to show its point.
    return node.depth <= (checks ? 2 : 8) &&
           !gains_at_least(position, attempt.move, -100 * node.depth);
  }
  const int parts = usual_reduction(node.depth, attempt.number) - attempt.merit / 10;
  const int depth = std::clamp(node.depth - parts / ply_parts, 0, node.depth);
  if (node.depth <= 4 && attempt.merit < -4000 * node.depth) return true;
  if (depth <= 7 && !position.in_check() &&
      node.evaluation + 90 + 90 * depth <= node.window.alpha) {
    return true;
  }
  return holds(node.circumstances.threatened, attempt.move.to()) &&
         !gains_at_least(position, attempt.move, -25 * depth * depth);
}

/// What a refutation adds to its move's history, and takes from those tried before it.
constexpr int history_bonus(int depth) { return std::min(280 * depth - 100, 2400); }

}  // namespace chess
