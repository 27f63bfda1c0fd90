// A half-made move, which the controls note and the picture shows.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "board/moves.hpp"
#include "board/words.hpp"

namespace chess {

/// What a pawn may become, in the picker's order from the far rank towards home.
inline constexpr std::array promotions = {Kind::queen, Kind::rook, Kind::bishop, Kind::knight};

/// Written "e2" once a piece is chosen, and "e7e8" while a pawn waits to hear what it becomes.
struct Selection {
  std::optional<Square> piece{};
  std::optional<Square> promotion{};

  /// Whatever does not fit the position is dropped.
  static Selection read(std::string_view text, const Position& position) {
    const auto from = square_named(text.substr(0, 2));
    if (!from || !holds(position.pieces().all(position.turn()), *from)) return {};
    const auto to = square_named(text.substr(2));
    if (!to || !is_legal(position, Move(*from, *to, Manner::to_queen))) return {from};
    return {from, to};
  }
};

/// The square that one of the picker's choices covers, for a pawn that arrives on `promotion`.
constexpr Square picker_square(Square promotion, std::size_t choice) {
  return promotion + (rank_of(promotion) == 0 ? 8 : -8) * static_cast<int>(choice);
}

}  // namespace chess
