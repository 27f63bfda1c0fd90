// One position of the tree, and what has been found out about it so far.
#pragma once

#include <cstdint>

#include "ai/history.hpp"
#include "ai/transpositions.hpp"

namespace chess {

/// What the search expects of a node: an exact score, a move that refutes the last one, or none.
enum class Expect : std::uint8_t { exact, cut, no_cut };

struct Node {
  const Position& position;
  int ply = 0;
  int depth = 0;
  Window window;
  Expect expect = Expect::exact;
  Move excluded{};  ///< Left out, to learn whether any other move is as good.

  Memo memo;
  int evaluation = 0;      ///< Meaningless in check, like the next two.
  int estimate = 0;        ///< The evaluation, or the remembered score where that says more.
  bool improving = false;  ///< The evaluation is higher than at the mover's last turn.
  Circumstances circumstances;

  bool principal() const { return expect == Expect::exact; }

  /// What to expect after this node's best move.
  Expect expect_next() const {
    if (principal()) return Expect::exact;
    return expect == Expect::cut ? Expect::no_cut : Expect::cut;
  }
};

/// A move that is about to be searched.
struct Attempt {
  Move move;
  int number = 1;  ///< Its place in the order.
  bool noisy = false;
  int merit = 0;  ///< Its history.
  int extension = 0;
};

}  // namespace chess
