// What a written move says, before it is held against a position.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "board/piece.hpp"

namespace chess {

struct Pattern {
  Kind kind = Kind::none;  ///< None in `g1f3`, where any piece will do.
  Bits sources = everywhere;
  Square to = 0;
  Kind promotion = Kind::none;
};

/// The wing of `O-O` (the king's) or `O-O-O` (the queen's), if the text is one of them.
std::optional<Kind> castling_wing(std::string_view text);

/// The ways to understand any other move, in any letter case. There are two when it starts with b,
/// a file or a bishop, and the one that its case suggests comes first.
std::vector<Pattern> patterns_of(std::string_view text);

}  // namespace chess
