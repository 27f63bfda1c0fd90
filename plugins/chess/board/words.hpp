// What squares, pieces and sides are called.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <parlor/phrase.hpp>

#include "board/piece.hpp"

namespace chess {

inline std::string side_name(Seat side) {
  return side == white ? parlor::phrase("White") : parlor::phrase("Black");
}

/// For ids. What a player reads has a whole message for each kind, since their genders differ.
inline std::string kind_name(Kind kind) {
  constexpr std::array names = {"pawn", "knight", "bishop", "rook", "queen", "king"};
  return names[index(kind)];
}

constexpr char capital_letter(Kind kind) { return std::string_view("PNBRQK")[index(kind)]; }
constexpr char small_letter(Kind kind) { return std::string_view("pnbrqk")[index(kind)]; }

/// In either case; `Kind::none` for any other character.
constexpr Kind kind_lettered(char letter) {
  for (const Kind kind : all_kinds) {
    if (letter == capital_letter(kind) || letter == small_letter(kind)) return kind;
  }
  return Kind::none;
}

constexpr char file_letter(Square square) { return static_cast<char>('a' + file_of(square)); }
constexpr char rank_digit(Square square) { return static_cast<char>('1' + rank_of(square)); }
constexpr bool is_file_letter(char letter) { return letter >= 'a' && letter <= 'h'; }
constexpr bool is_rank_digit(char digit) { return digit >= '1' && digit <= '8'; }

inline std::string square_name(Square square) { return {file_letter(square), rank_digit(square)}; }

constexpr std::optional<Square> square_named(std::string_view name) {
  if (name.size() != 2 || !is_file_letter(name[0]) || !is_rank_digit(name[1])) return std::nullopt;
  return square_at(name[0] - 'a', name[1] - '1');
}

}  // namespace chess
