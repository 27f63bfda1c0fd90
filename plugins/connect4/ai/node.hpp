// A position as the searches see it, and the arithmetic of exact scores.
#pragma once

#include <algorithm>
#include <cstdint>

#include "../rules.hpp"

namespace connect4 {

// An exact score is for the mover: 0 for a draw, else 22 minus the discs that the winner plays.

inline constexpr int top_score = cell_count / 2;

/// The winner's score when the game's `ply`th disc makes the four; 0 beyond the last cell.
constexpr int win_score(int ply) { return std::max(0, (cell_count + 2 - ply) / 2); }

/// The plies left to play, after `plies`, in a game with that exact score.
constexpr int plies_to_end(int plies, int score) {
  if (score == 0) return cell_count - plies;
  const bool first_wins = (score > 0) == (plies % 2 == 0);
  const int winners_discs = top_score + 1 - std::max(score, -score);
  return 2 * winners_discs - (first_wins ? 1 : 0) - plies;
}

/// What is known of an exact score: it lies from `low` to `high`.
struct Range {
  int low = -top_score;
  int high = top_score;

  constexpr bool exact() const { return low == high; }
  /// Whether win, draw and loss are told apart.
  constexpr bool decided() const { return low > 0 || high < 0 || exact(); }
  constexpr Range operator-() const { return {-high, -low}; }
  constexpr Range within(Range other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
};

// Rows are counted from 1 here, as in the literature. When the board fills up, the odd rows tend to
// fall to the first player and the even rows to the second.
inline constexpr Cells odd_rows = bottom_row * 0b010101;
inline constexpr Cells even_rows = bottom_row * 0b101010;

/// All ones where the set has a cell, else zero. It is arithmetic, so that vectors can do it too.
template <class Set>
constexpr Set if_any(Set cells) {
  return -(-cells >> 63);
}

template <class Set>
constexpr Set lowest(Set cells) {
  return cells & -cells;
}

/// The landing cells that do not let the opponent win at once. A threat in a landing cell must be
/// blocked, two cannot be, and a disc just below a threat hands it over.
template <class Set>
constexpr Set safe_cells(Set filled, Set opposing_threats) {
  const Set landing = landing_cells(filled);
  const Set forced = landing & opposing_threats;
  const Set allowed = forced | (landing & ~if_any(forced));
  return allowed & ~(opposing_threats >> 1) & ~if_any(forced & (forced - 1));
}

/// A position with its threats worked out. Searches follow safe moves only, so below the root the
/// mover never has a win in one.
struct Node {
  Cells mover = 0;
  Cells filled = 0;
  Cells own_threats = 0;
  Cells opposing_threats = 0;
  Cells safe = 0;
  int plies = 0;

  static Node of(const Game& game) {
    const Cells own = game.discs(game.turn());
    const Cells all = game.filled();
    const Cells threats = threat_cells(own ^ all, all);
    return {own, all, threat_cells(own, all), threats, safe_cells(all, threats), game.plies()};
  }

  /// The position after a disc lands in `cell`, given the mover's threats and the safe replies.
  Node after(Cells cell, Cells threats, Cells replies) const {
    return {mover ^ filled, filled | cell, opposing_threats & ~cell, threats, replies, plies + 1};
  }

  Node after(Cells cell) const {
    const Cells threats = threat_cells(mover | cell, filled | cell);
    return after(cell, threats, safe_cells(filled | cell, threats));
  }

  Cells winning_moves() const { return own_threats & landing_cells(filled); }
  bool forced() const { return (safe & (safe - 1)) == 0; }

  /// What follows at a glance, when the mover has no win in one.
  Range plain_range() const {
    if (safe == 0) return {-win_score(plies + 2), -win_score(plies + 2)};
    return {-win_score(plies + 4), win_score(plies + 3)};
  }
};

/// One key for a position and its mirror image, from Game::key.
constexpr std::uint64_t merged_key(std::uint64_t key) { return std::min(key, mirrored(key)); }

constexpr std::uint64_t merged_key(Cells mover, Cells filled) {
  return merged_key(mover | (filled + bottom_row));
}

/// Turns a move from the game's orientation to that of its merged key, or back.
inline Game::Move oriented(const Game& game, Game::Move move) {
  return merged_key(game.key()) == game.key() ? move : columns - 1 - move;
}

}  // namespace connect4
