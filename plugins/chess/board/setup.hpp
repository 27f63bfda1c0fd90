// A position as it is set up or written down, before anyone has checked it.
#pragma once

#include <optional>

#include <parlor/result.hpp>

#include "board/placement.hpp"

namespace chess {

struct Setup {
  Placement pieces;
  Seat turn = white;
  Bits castling_rooks = 0;
  Bits en_passant = 0;  ///< The square that a pawn has just passed over, or none.
  int quiet_plies = 0;  ///< Since the last capture or pawn's move.
  int move_number = 1;
};

constexpr int start_count = 960;
constexpr int standard_start = 518;

/// The start with that number, from 0 to 959, in Reinhard Scharnagl's numbering.
Setup start_setup(int number = standard_start);

/// Why no game could reach the position, if one of the usual tests shows that.
std::optional<parlor::Refusal> impossibility(const Setup& setup);

}  // namespace chess
