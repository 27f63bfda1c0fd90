// What sets one game of the family apart, as far as the shared code goes.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <parlor/rules.hpp>

#include "checkerboard/squares.hpp"

namespace checkerboard {

enum class Kings : std::uint8_t { stepping, flying };
/// Which capture a player must make: any one, one of the largest, or none at all.
enum class Captures : std::uint8_t { any, most_pieces, optional };

struct Dialect {
  Squares squares;
  parlor::Seat black;  ///< The seat that starts on square 1, and is `B` in FEN.
  std::array<std::string_view, 2> colours;  ///< By seat, as the player sees them.
  std::array<std::array<std::string_view, 2>, 2> piece_names;  ///< By seat: its man and its king.
  int army_size;                                               ///< Twelve or twenty.
  Kings kings = Kings::stepping;
  Captures captures = Captures::any;
  std::string_view example_position;
  std::string_view example_step;
  std::string_view example_capture;

  std::string colour(parlor::Seat seat) const { return std::string(colours[index(seat)]); }

  std::string piece_name(parlor::Seat seat, bool king) const {
    return std::string(piece_names[index(seat)][king ? 1 : 0]);
  }

  /// Whether the square is on that seat's far row.
  constexpr bool crowns(parlor::Seat seat, int square) const {
    return squares.row(square) == (seat == black ? squares.size - 1 : 0);
  }
};

}  // namespace checkerboard
