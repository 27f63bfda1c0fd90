#include "ai/mate_finder.hpp"

#include <algorithm>

#include "ai/checks.hpp"
#include "board/moves.hpp"

namespace chess {
namespace {

/// False only for a move that surely gives no check, neither by itself nor by uncovering one.
bool might_check(const Position& position, Move move) {
  return move.manner() != Manner::plain || checks_directly(position, move) ||
         holds(checking_squares(position, Kind::queen), move.from());
}

}  // namespace

std::optional<MateFinder::Mate> MateFinder::shortest(const Position& position,
                                                     int most_moves) const {
  for (int moves = 1; moves <= most_moves; ++moves) {
    if (const Move move = mating_move(position, moves)) {
      Mate mate{.plies = 2 * moves - 1, .line = {move}};
      add_longest_defence(position.after(move), moves - 1, mate.line);
      return mate;
    }
  }
  return std::nullopt;
}

Move MateFinder::mating_move(const Position& position, int moves) const {
  if (moves > 1 && must_stop_()) return {};
  for (const Move move : legal_moves(position)) {
    if (moves == 1 && !might_check(position, move)) continue;
    if (mated_within(position.after(move), moves - 1)) return move;
  }
  return {};
}

bool MateFinder::mated_within(const Position& position, int moves) const {
  if (!can_move(position)) return position.in_check();
  if (moves == 0 || drawn(position)) return false;
  const Moves defences = legal_moves(position);
  return std::ranges::all_of(defences, [&](Move defence) {
    const Position next = position.after(defence);
    return !drawn(next) && mating_move(next, moves);
  });
}

/// A shortest mate never repeats a position of its own, so only the game's need be counted.
bool MateFinder::drawn(const Position& position) const {
  const auto reversible =
      earlier_.last(std::min<std::size_t>(earlier_.size(), position.quiet_plies()));
  return position.quiet_plies() >= quiet_ply_limit ||
         std::ranges::count(reversible, position.key()) >= 2;
}

void MateFinder::add_longest_defence(const Position& position, int moves,
                                     std::vector<Move>& line) const {
  for (const Move defence : legal_moves(position)) {
    const auto rest = shortest(position.after(defence), moves);
    if (!rest || rest->plies < 2 * moves - 1) continue;
    line.push_back(defence);
    line.insert(line.end(), rest->line.begin(), rest->line.end());
    return;
  }
}

}  // namespace chess
