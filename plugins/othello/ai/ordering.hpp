// Which moves to try first.
#pragma once

#include <algorithm>
#include <array>

#include "othello/bitboard.hpp"

namespace othello {

inline constexpr Bits beside_corners = 0x4281000000008142;
inline constexpr Bits inside_corners = 0x0042000000004200;

/// The board in groups, from the squares that are usually best to those that give a corner away.
inline constexpr std::array<Bits, 3> square_classes{
    corners, ~(corners | beside_corners | inside_corners), beside_corners | inside_corners};

/// How much choice the mover has; a corner counts twice.
constexpr int freedom(Bits moves) { return count(moves) + count(moves & corners); }

/// A legal move, with the cost by which it is ordered.
struct Candidate {
  Bits flipped;
  int square;
  int cost;
};

/// Hands out moves cheapest first. Most nodes need only one, so nothing is sorted ahead of need.
class Candidates {
 public:
  // Not defaulted, so that the array is never cleared.
  Candidates() {}

  void add(Candidate candidate) { all_[size_++] = candidate; }
  bool empty() const { return size_ == 0; }
  Candidate* begin() { return all_.data(); }
  Candidate* end() { return all_.data() + size_; }

  Candidate take() {
    Candidate* cheapest = begin();
    int least = cheapest->cost;
    for (Candidate& candidate : *this) {
      cheapest = candidate.cost < least ? &candidate : cheapest;
      least = std::min(candidate.cost, least);
    }
    const Candidate taken = *cheapest;
    *cheapest = all_[--size_];
    return taken;
  }

 private:
  std::array<Candidate, square_count> all_;
  int size_ = 0;
};

}  // namespace othello
