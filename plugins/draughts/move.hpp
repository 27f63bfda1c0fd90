// A move: where it starts, where it ends and what it takes. Its route is no part of it.
#pragma once

#include "geometry.hpp"

namespace draughts {

///  63    58 57    52 51                     0
/// [   to   |  from  |  the captured pieces   ]     No piece on the last row can be jumped.
class Move {
 public:
  Move() = default;
  constexpr Move(int from, int to, Bits captured = 0)
      : bits_(static_cast<Bits>(to) << 58 | static_cast<Bits>(from) << 52 | captured) {}

  constexpr int from() const { return static_cast<int>(bits_ >> 52 & 63); }
  constexpr int to() const { return static_cast<int>(bits_ >> 58); }
  constexpr Bits captured() const { return bits_ & (bit(52) - 1); }

  bool operator==(const Move&) const = default;

 private:
  Bits bits_;
};

constexpr std::size_t most_moves = 256;
using Moves = parlor::MoveList<Move, most_moves>;

}  // namespace draughts
