// The shapes of the chessmen.
//
// Lengths are hundredths of a square. x is measured from its middle and y from its top, and every
// piece stands on y = 87.
#pragma once

#include <vector>

#include <parlor/geometry.hpp>

#include "board/piece.hpp"

namespace chess {

using Contour = std::vector<parlor::Point>;

struct Carving {
  struct Part {
    Contour edge;
    Contour shade{};  ///< On its right, away from the light. May be empty.
    Contour shine{};  ///< On its left.
  };

  std::vector<Part> parts;      ///< From the back to the front.
  std::vector<Contour> cuts{};  ///< Lines on top of them: an eye, the slit of a mitre.
};

const Carving& carving_of(Kind kind);

}  // namespace chess
