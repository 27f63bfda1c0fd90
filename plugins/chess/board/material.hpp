// What the pieces on the board are worth, and whether they are enough to mate.
#pragma once

#include "board/placement.hpp"

namespace chess {

inline int material(const Placement& pieces, Seat side) {
  int sum = 0;
  for (const Square square : Squares{pieces.all(side)}) sum += worth(pieces.kind_at(square));
  return sum;
}

inline bool bare_king(const Placement& pieces, Seat side) { return !several(pieces.all(side)); }

constexpr bool on_both_colours(Bits set) {
  return (set & dark_squares) != 0 && (set & ~dark_squares) != 0;
}

/// Whether these pieces could give mate on any squares, with all the help that the opponent can
/// give. A lone minor piece needs an opposing one to hem the king in, and of a kind that cannot
/// answer the check.
inline bool enough_to_mate(const Placement& pieces, Seat side) {
  const Bits men = pieces.all(side) & ~pieces.all(Kind::king);
  if ((men & (pieces.all(Kind::pawn) | pieces.straight_sliders())) != 0) return true;
  if (men == 0) return false;
  if ((men & pieces.all(Kind::knight)) != 0) {
    const Bits useless = pieces.all(Kind::king) | pieces.all(Kind::queen);
    return several(men) || (pieces.all(other(side)) & ~useless) != 0;
  }
  return on_both_colours(pieces.all(Kind::bishop)) ||
         (pieces.all(Kind::pawn) | pieces.all(Kind::knight)) != 0;
}

inline bool too_little_material(const Placement& pieces) {
  return !enough_to_mate(pieces, white) && !enough_to_mate(pieces, black);
}

}  // namespace chess
