// Moves as text, and the reason why a move is not legal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "checkerboard/fen.hpp"

namespace checkerboard {

/// One way to make a legal move. Where captures are merged, a move may have several.
struct Way {
  Path path;
  int taken = 0;         ///< How many pieces it captures.
  std::size_t move = 0;  ///< The move's place among the game's legal ones.
};

/// The full path: `11-15`, `2x11x18`, `c3-d4`.
std::string name_of(const Squares& squares, const Way& way);

/// The squares of a move's text, whether or not it is legal: two or more, all on the board.
parlor::Result<Path> read_path(const Dialect& dialect, std::string_view text);

/// All that reading a move needs to know of a position.
struct Situation {
  Dialect dialect;
  Setup setup;
  std::vector<Way> ways;  ///< Of every legal move, captures first, and those of a move together.

  bool can_jump() const { return !ways.empty() && ways.front().taken > 0; }
  bool must_jump() const { return can_jump() && dialect.captures != Captures::optional; }

  /// Whether the majority rule asks for more than one piece.
  bool must_take_most() const {
    return dialect.captures == Captures::most_pieces && can_jump() && ways.front().taken > 1;
  }

  /// "You must jump." or "You must take the most pieces: 3." A capture must be due.
  std::string capture_demand() const;

  /// The way by which the legal move in that place is named.
  const Way& first_way(std::size_t move) const;

  /// The place of the one legal move that starts, passes and ends on these squares, or why there
  /// is none.
  parlor::Result<std::size_t> find_move(const Path& squares) const;

  /// The places of all the legal moves that start, pass and end on these squares.
  std::vector<std::size_t> fitting_moves(const Path& squares) const;

  /// Why no legal move starts on that square.
  parlor::Refusal why_stuck(int square) const;
};

}  // namespace checkerboard
