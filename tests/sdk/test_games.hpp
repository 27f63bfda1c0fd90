// Small games whose answers can be worked out without the SDK's searches.
#pragma once

#include <parlor/game.hpp>

/// A seeded tree of made-up positions, in which a side sometimes moves twice.
struct Thicket {
  using Move = int;
  std::uint64_t state = 0;
  parlor::Seat mover = parlor::Seat::first;

  parlor::Seat turn() const { return mover; }
  std::vector<Move> moves() const {
    const std::vector<Move> all = {0, 1, 2, 3};
    return {all.begin(), all.begin() + 1 + static_cast<int>((state >> 8) % 4)};
  }
  void play(Move move) {
    state = parlor::mix(state + 1 + move);
    if ((state >> 16) % 5 != 0) mover = other(mover);
  }
  parlor::Outcome outcome() const {
    const auto roll = (state >> 24) % 60;
    return roll < 3 ? parlor::Outcome{static_cast<parlor::Verdict>(roll + 1), "luck"}
                    : parlor::Outcome{};
  }
  static std::string name(Move move) { return std::to_string(move); }
  int evaluate() const { return static_cast<int>((state >> 40) % 21) - 10; }
  std::uint64_t key() const { return state; }
};

/// Take one to three matches; the last one wins. Multiples of four are lost for the mover.
struct Matches {
  using Move = int;
  int left = 21;
  parlor::Seat mover = parlor::Seat::first;

  parlor::Seat turn() const { return mover; }
  parlor::MoveList<Move> moves() const {
    parlor::MoveList<Move> list;
    for (int take = 1; take <= std::min(left, 3); ++take) list.add(take);
    return list;
  }
  void play(Move take) {
    left -= take;
    mover = other(mover);
  }
  parlor::Outcome outcome() const {
    return left == 0 ? parlor::Outcome::win(other(mover), "the last match") : parlor::Outcome{};
  }
  static std::string name(Move take) { return std::to_string(take); }
  std::uint64_t key() const { return 2 * left + index(mover); }
};

/// The value for `root`, as `AlphaBeta` scores it.
template <class G>
int minimax(const G& game, parlor::Seat root, int depth, int ply) {
  using parlor::won_score;
  const parlor::Outcome outcome = game.outcome();
  if (outcome.verdict == parlor::Verdict::draw) return 0;
  if (outcome.over()) return outcome.won_by(root) ? won_score - ply : ply - won_score;
  const int sign = game.turn() == root ? 1 : -1;
  if (depth == 0) return sign * game.evaluate();
  int best = -won_score;
  for (const auto& move : game.moves()) {
    best = std::max(best, sign * minimax(parlor::after(game, move), root, depth - 1, ply + 1));
  }
  return sign * best;
}
