// A position from self-play and its value, in 32 bytes.
#pragma once

#include <array>
#include <cstdint>

#include "board/position.hpp"

namespace chess {

/// The board is turned so that White is the mover.
struct Sample {
  Bits occupied = 0;
  std::array<std::uint8_t, 16> pieces{};  ///< Four bits each, low then high, from a1 to h8.
  float points = 0;                       ///< What the mover can expect, from 0 to 1.
  std::array<std::uint16_t, 2> kings{};

  static Sample of(const Position& position) {
    const Seat mover = position.turn();
    Sample sample;
    std::size_t count = 0;
    for (Square square = 0; square < square_count; ++square) {
      const Piece piece = position.pieces().at(seen_by(mover, square));
      if (piece == Piece::none) continue;
      const std::size_t turned = index(piece) ^ index(mover);
      sample.occupied |= bit(square);
      sample.pieces[count / 2] |= turned << 4 * (count % 2);
      if (kind_of(piece) == Kind::king) sample.kings[turned % 2] = square;
      ++count;
    }
    return sample;
  }

  /// The piece on the occupied square with that number.
  Piece piece(std::size_t number) const {
    return static_cast<Piece>(pieces[number / 2] >> 4 * (number % 2) & 15);
  }
};

}  // namespace chess
