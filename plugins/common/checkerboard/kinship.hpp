// Which game of the family a record is of, by its tag or by its first moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace checkerboard {

/// Parlor's games that read PDN.
enum class Kin : std::uint8_t { checkers, draughts };

/// The numbers of PDN's tag `GameType`.
inline constexpr std::string_view international_type = "20";
inline constexpr std::string_view english_type = "21";
inline constexpr std::string_view brazilian_type = "26";

/// The number in a `GameType` such as "20,W,10,10,N1,0".
std::string_view type_number(std::string_view game_type);

/// Why that game cannot read a record of this `GameType`, if it cannot, and which game can.
std::optional<std::string> type_objection(Kin reader, std::string_view game_type);

/// A sentence to add when Checkers refuses a position of the large board; or nothing.
std::string hint_for_position(std::string_view position);

/// Whether the text is a position of the small board, which Draughts would read as one of its own.
bool fits_small_board(std::string_view position);

/// A sentence to add if a move belongs to the other game. It was refused after so many plies from
/// that position, which is empty for the usual start.
std::string hint_for_move(Kin reader, std::string_view position, std::size_t plies,
                          std::string_view move);

}  // namespace checkerboard
