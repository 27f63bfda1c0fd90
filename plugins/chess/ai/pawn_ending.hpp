// King and pawn against king, solved.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/position.hpp"

namespace chess {

class PawnEnding {
 public:
  /// Solves every position, in a few milliseconds.
  PawnEnding();

  static bool covers(const Placement& pieces) {
    const Bits men = pieces.occupied() ^ pieces.all(Kind::king);
    return men == pieces.all(Kind::pawn) && men != 0 && !several(men);
  }

  /// The plies until the pawn promotes safely against the best defence, or nothing in a draw.
  std::optional<int> plies_to_promote(const Position& position) const;

 private:
  std::vector<std::uint8_t> plies_;  ///< 0 in a draw.
};

}  // namespace chess
