// Runs the network, updating its sums only for the pieces that have moved.
#pragma once

#include <array>

#include "ai/arithmetic.hpp"
#include "board/position.hpp"

namespace chess {

/// Positions may come in any order; those that resemble the last one are the cheapest.
class Evaluator {
 public:
  /// The network must outlive the evaluator.
  explicit Evaluator(const Network& network, Arithmetic arithmetic = fastest_arithmetic());

  /// The mover's lead in material, corrected by the network.
  int evaluate(const Position& position);

 private:
  /// What was last seen from one viewpoint.
  struct Sight {
    Row sums;
    Placement pieces;
    int material_lead = 0;
    int pieces_on_board = 0;
  };

  const Sight& look(const Placement& pieces, Seat side);

  const Network& network_;
  Arithmetic arithmetic_;
  std::array<std::array<Sight, 2>, 2> sights_;  ///< By side, then without and with the mirror.
};

}  // namespace chess
