// What a seat did in a game that may earn a prize.
#pragma once

#include <algorithm>
#include <span>

#include "checkerboard/ply.hpp"

namespace checkerboard {

struct Feats {
  int largest_capture = 0;
  bool comeback = false;  ///< It won from two pieces down.
};

template <Checkered G>
Feats feats_of(const G& last, parlor::Seat seat, std::span<const G> earlier) {
  Feats feats;
  for (std::size_t at = 0; at < earlier.size(); ++at) {
    const G& game = earlier[at];
    if (game.turn() != seat) continue;
    const Situation now = game.situation();
    const int opposing = now.setup.count(other(seat));
    const G& next = at + 1 < earlier.size() ? earlier[at + 1] : last;
    feats.largest_capture =
        std::max(feats.largest_capture, opposing - next.setup().count(other(seat)));
    // The middle of an exchange does not count.
    const bool trailing = !now.can_jump() && opposing - now.setup.count(seat) >= 2;
    feats.comeback = feats.comeback || (trailing && last.outcome().won_by(seat));
  }
  return feats;
}

}  // namespace checkerboard
