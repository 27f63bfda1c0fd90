// Which material starts a count, and which count ends first.
#include "draws.hpp"

#include <algorithm>

namespace draughts {

using parlor::phrase;

Ending ending_of(const Board& board) {
  if ((board.own & board.kings) == 0 || (board.opposing & board.kings) == 0) return Ending::none;
  const int fewer = std::min(count(board.own), count(board.opposing));
  const int more = count(board.occupied()) - fewer;
  if (board.variant == Variant::brazilian) {
    const int men = count(board.occupied() & ~board.kings);
    return more <= 2 && men <= 1 ? Ending::five_moves : Ending::none;
  }
  if (fewer > 1 || more > 3) return Ending::none;
  return more == 3 ? Ending::sixteen_moves : Ending::five_moves;
}

std::optional<Countdown> Counts::nearest(Variant variant) const {
  const Countdown kings{king_plies, king_ply_limit(variant),
                        variant == Variant::brazilian ? phrase("20 moves each with only kings")
                                                      : phrase("25 moves each with only kings")};
  if (ending == Ending::none) return king_plies > 0 ? std::optional(kings) : std::nullopt;
  const Countdown few{ending_plies, ply_limit(ending),
                      ending == Ending::five_moves ? phrase("5 moves each with so few pieces")
                                                   : phrase("16 moves each against a lone king"),
                      ending};
  return kings.plies_left() < few.plies_left() ? kings : few;
}

}  // namespace draughts
