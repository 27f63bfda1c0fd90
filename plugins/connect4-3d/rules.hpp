// The rules of Connect4 3D.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <parlor/rules.hpp>

#include "lines.hpp"

namespace connect4_3d {

/// One seat's beads, and how far they have got along each line.
struct Beads {
  Places places = 0;
  LineSet begun = 0;      ///< The lines that hold one or more of them.
  LineSet half_made = 0;  ///< Two or more.
  Places winning = 0;     ///< The places on lines with three: any free one would make four.

  void add(int place);
};

class Game {
 public:
  using Move = int;  ///< A peg: 0 is a1, 3 is d1 and 15 is d4.

  parlor::Seat turn() const { return mover_; }
  /// The likeliest come first, which is what makes the searches quick.
  parlor::MoveList<Move, peg_count> moves() const;
  void play(Move peg);
  parlor::Outcome outcome() const;
  static std::string name(Move peg);
  parlor::Result<Move> read(std::string_view text) const;
  std::uint64_t key() const;

  const Beads& beads(parlor::Seat seat) const { return beads_[index(seat)]; }
  Places taken() const { return beads_[0].places | beads_[1].places; }
  /// The lowest free place of every peg that has one.
  Places playable() const { return (above(taken()) | whole_level(0)) & ~taken(); }
  /// The free places, playable yet or not, that would give `seat` four in a line.
  Places threats(parlor::Seat seat) const { return beads(seat).winning & ~taken(); }
  int height(Move peg) const { return std::popcount(taken() & whole_peg(peg)); }
  /// The lines that won the game: one bead can make several.
  std::vector<Places> fours() const;

 private:
  std::array<Beads, 2> beads_{};
  parlor::Seat mover_ = parlor::Seat::first;
  bool won_ = false;
};

}  // namespace connect4_3d
