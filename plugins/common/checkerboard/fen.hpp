// Positions as PDN FEN.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checkerboard/dialect.hpp"

namespace checkerboard {

struct Piece {
  int square;
  parlor::Seat seat;
  bool king;
};

/// A position, free of any game's bitboards.
struct Setup {
  parlor::Seat turn;
  std::vector<Piece> pieces;
  int quiet_plies = 0;  ///< Since the last capture or man's move. It is read, but not written.

  /// The piece on that square, or null.
  const Piece* on(int square) const;

  /// Whether the mover has a piece on that square.
  bool movers(int square) const { return on(square) != nullptr && on(square)->seat == turn; }

  int count(parlor::Seat seat) const;
};

/// Reads `B:W6,7,K32:B2` or `W:W31-50:B1-20`, also inside a whole tag.
parlor::Result<Setup> read_fen(const Dialect& dialect, std::string_view text);

/// Lists each side's pieces in the order given.
std::string write_fen(const Dialect& dialect, const Setup& setup);

}  // namespace checkerboard
