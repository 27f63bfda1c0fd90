// The pieces.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "board/bitboard.hpp"

namespace chess {

enum class Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king, none };

constexpr std::array all_kinds = {Kind::pawn, Kind::knight, Kind::bishop,
                                  Kind::rook, Kind::queen,  Kind::king};

/// A kind and a side, in the bits kkks.
enum class Piece : std::uint8_t { none = 12 };

constexpr std::size_t piece_count = 12;

constexpr std::size_t index(Kind kind) { return static_cast<std::size_t>(kind); }
constexpr std::size_t index(Piece piece) { return static_cast<std::size_t>(piece); }

constexpr Piece piece_of(Seat side, Kind kind) {
  return static_cast<Piece>(2 * index(kind) + index(side));
}
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(index(piece) / 2); }
constexpr Seat side_of(Piece piece) { return static_cast<Seat>(index(piece) % 2); }

/// The textbook value, in hundredths of a pawn. The king is never traded, and has none.
constexpr int worth(Kind kind) {
  constexpr std::array<int, 7> values = {100, 320, 320, 500, 950, 0, 0};
  return values[index(kind)];
}

/// What beginners are taught that a piece is worth. The king has no price.
constexpr int points_of(Kind kind) { return std::array{1, 3, 3, 5, 9, 0}[index(kind)]; }

}  // namespace chess
