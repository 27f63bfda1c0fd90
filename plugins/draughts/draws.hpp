// The draws by move count.
#pragma once

#include <optional>
#include <string_view>

#include "board.hpp"

namespace draughts {

/// Material that is drawn after a fixed number of moves.
enum class Ending : std::uint8_t {
  none,
  five_moves,     ///< International: a lone king against one or two pieces with a king.
                  ///< Brazilian: also two kings against two pieces with a king.
  sixteen_moves,  ///< International: a lone king against three pieces with a king.
};

Ending ending_of(const Board& board);

constexpr int ply_limit(Ending ending) { return ending == Ending::five_moves ? 10 : 32; }

/// The plies for which only kings may move, without a capture.
constexpr int king_ply_limit(Variant variant) { return variant == Variant::brazilian ? 40 : 50; }

/// A count that is running. The game is drawn when `plies` reaches `limit`.
struct Countdown {
  int plies;
  int limit;
  std::string_view reason;       ///< A literal that follows "Draw by".
  Ending ending = Ending::none;  ///< None for the count of the kings' moves.

  int plies_left() const { return limit - plies; }
};

/// What the draws by move count remember of a game.
struct Counts {
  int king_plies = 0;    ///< Since the last capture or man's move.
  int ending_plies = 0;  ///< Since the ending arose. No move restarts it but one into another.
  Ending ending = Ending::none;

  /// The counts once `move` has led from `before` to `now`.
  Counts after(const Board& before, Move move, const Board& now) const {
    if (now.kings == 0) return {};
    if (before.reversible(move)) return {king_plies + 1, ending_plies + 1, ending};
    const Ending reached = ending_of(now);
    return {0, reached == ending ? ending_plies + 1 : 0, reached};
  }

  bool expired(Variant variant) const {
    return king_plies >= king_ply_limit(variant) ||
           (ending != Ending::none && ending_plies >= ply_limit(ending));
  }

  /// Of the counts that are running, the one that ends first.
  std::optional<Countdown> nearest(Variant variant) const;
};

}  // namespace draughts
