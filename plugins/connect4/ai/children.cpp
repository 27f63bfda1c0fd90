// Expands four moves at a time, and tries the follow-up strategy on each.
#include "children.hpp"

#include <cstring>

#include <parlor/search/fastest.hpp>

namespace connect4 {

namespace {

constexpr int lane_count = 4;
using Lanes [[gnu::vector_size(lane_count * sizeof(Cells))]] = Cells;

/// The whole of each column that holds one of the cells.
Lanes columns_holding(Lanes cells) {
  const Lanes carries = (cells + whole_board) & (bottom_row << rows);
  return carries - (carries >> rows);
}

/// In each column, the cells up to and including the lowest of `cells`; all of it without one.
Lanes up_to_lowest(Lanes cells) {
  const Lanes stops = cells | (bottom_row << rows);
  return stops ^ (stops - bottom_row);
}

/// What the player who has just moved can force by always answering on top of the opponent's disc.
struct FollowUp {
  Lanes holds;      ///< The opponent never makes a four.
  Lanes wins;       ///< The follower makes one, if it holds.
  Lanes unreached;  ///< Cells above the follower's threats, which the game ends without.
};

/// Answering on top claims every second cell (Allis's "claimeven"). A landing cell in a claimed row
/// is loose, since the opponent can take it first. Loose cells are paired off, so that taking one
/// is answered by taking its partner, and for that their number must be even. It is when the second
/// player claims the even rows. The first player needs a threat in an odd row, and claims the odd
/// rows of that column instead: the opponent never gets past the threat to use the spare cell.
///
///     6  c c c - c c c      x first player, following up    t its threat in row 3
///     5  . . . - . . .      c claimed                       l loose
///     4  c c c - c c c      . left to the opponent          - unreached
///     3  x x x t . . .
///     2  o o x . l c c
///     1  o x o l o . .
FollowUp follow_up(Lanes follower, Lanes filled, Lanes threats, parlor::Seat seat) {
  const Lanes empty = filled ^ whole_board;
  const Lanes landing = landing_cells(filled);
  Lanes claimed_rows = Lanes{} + even_rows;
  Lanes possible = ~Lanes{};
  if (seat == parlor::Seat::first) {
    const Lanes odd_threat = lowest(threats & odd_rows & ~landing);
    claimed_rows ^= columns_holding(odd_threat);
    possible = if_any(odd_threat);
  }
  const Lanes loose = landing & claimed_rows;
  const Lanes claimed = empty & claimed_rows & ~loose;
  const Lanes reached = up_to_lowest(threats & claimed);

  // The opponent gets one of the first two loose cells, and is granted all the others.
  const Lanes opposing = (follower ^ filled) | (empty & reached & ~claimed);
  const Lanes one = lowest(loose);
  const Lanes partner = lowest(loose ^ one);
  const Lanes fours = four_starts(opposing ^ one) | four_starts(opposing ^ partner);
  return {possible & ~if_any(fours), four_starts(follower | claimed), empty & ~reached};
}

/// Removes the lowest four cells from the set and gives one to each lane.
Lanes take_four(Cells& cells) {
  const auto take = [&] {
    const Cells cell = lowest(cells);
    cells ^= cell;
    return cell;
  };
  return Lanes{take(), take(), take(), take()};
}

void expand(const Node& parent, Children& children) {
  const auto seat = parent.plies % 2 == 0 ? parlor::Seat::first : parlor::Seat::second;
  children.count = std::popcount(parent.safe);
  children.assured = -top_score;
  Cells left = parent.safe;
  for (int first = 0; first < children.count; first += lane_count) {
    const Lanes cells = take_four(left);
    const Lanes own = cells | parent.mover;
    const Lanes filled = cells | parent.filled;
    const Lanes threats = threat_cells(own, filled);
    const Lanes replies = safe_cells(filled, threats);
    std::memcpy(&children.cell[first], &cells, sizeof(Lanes));
    std::memcpy(&children.threats[first], &threats, sizeof(Lanes));
    std::memcpy(&children.replies[first], &replies, sizeof(Lanes));

    const FollowUp plan = follow_up(own, filled, threats, seat);
    const Lanes settled = cells & (plan.holds | ~if_any(replies));
    if ((settled[0] | settled[1] | settled[2] | settled[3]) == 0) continue;
    for (int lane = 0; lane < lane_count; ++lane) {
      if (settled[lane] == 0) continue;
      int score = 0;
      if (plan.wins[lane] != 0) score = win_score(cell_count - std::popcount(plan.unreached[lane]));
      if (replies[lane] == 0) score = win_score(parent.plies + 3);
      children.assured = std::max(children.assured, score);
    }
  }
}

}  // namespace

Children::Children(const Node& parent) { parlor::fastest<expand>(parent, *this); }

}  // namespace connect4
