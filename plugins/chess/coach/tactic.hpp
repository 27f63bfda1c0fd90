// The idea by which a line of play wins material.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "board/position.hpp"

namespace chess {

struct Tactic {
  enum class Idea : std::uint8_t {
    undefended,       ///< Takes `first`, and cannot be taken back.
    pinned_defender,  ///< The same, because `second` is pinned.
    cheaper_piece,    ///< Takes `first` with a piece that is worth less.
    fork,             ///< Attacks `first` and `second`.
    pin,              ///< `first` shields `second`, which is worth more.
    skewer,           ///< `first` has to move, and `second` stands behind it.
    discovery,        ///< Uncovers an attack by `second` on `first`.
  };

  Idea idea;
  Square first;
  Square second;  ///< `first` again where the idea has no second.

  bool is_capture() const { return idea <= Idea::cheaper_piece; }
};

/// What the line's first move does, if the rest of the line bears that out. Its squares are those
/// of the position before that move. `debt` is the points that the
/// opponent has just taken, so that taking back is no tactic.
std::optional<Tactic> tactic_in(const Position& position, std::span<const Move> line, int debt = 0);

}  // namespace chess
