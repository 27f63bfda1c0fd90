// Standard chess and Chess960 share their rules, and differ in how castling is written.
#pragma once

#include <cstdint>

#include "board/bitboard.hpp"

namespace chess {

enum class Variant : std::uint8_t { standard, chess960 };

/// Whether a king and its castling rook stand where they do in standard chess.
constexpr bool standard_castling(Square king, Square rook) {
  return file_of(king) == 4 && (file_of(rook) == 0 || file_of(rook) == 7);
}

}  // namespace chess
