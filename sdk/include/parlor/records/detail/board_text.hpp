// Boards drawn with characters, on one line or a row to a line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/records/detail/word.hpp"

namespace parlor::records::detail {

inline constexpr std::string_view empty_cells = "-._";
inline constexpr std::string_view full_cells = "*xXoObBwW";

constexpr bool is_full_cell(char c) { return full_cells.find(c) != std::string_view::npos; }

constexpr bool is_cell(char c) {
  return is_full_cell(c) || empty_cells.find(c) != std::string_view::npos;
}

/// The length of the board at the front of the text, or 0. It may have spaces between its rows, and
/// a slip or two in it. A ruler of dashes and stars is none.
inline std::size_t board_length(std::string_view text) {
  constexpr std::size_t smallest = 16;
  if (text.size() < smallest || !is_cell(text[0]) || !is_cell(text[1])) return 0;
  text = text.substr(0, Looks::horizon);
  const auto row_at = [&](std::size_t at) {
    return text.substr(at, text.find_first_of(" ,;\"", at) - at);
  };
  const std::size_t width = row_at(0).size();
  std::size_t length = width;
  std::size_t size = width;
  while (width < smallest && text.substr(length, 1) == " " && row_at(length + 1).size() == width) {
    length += 1 + width;
    size += width;
  }
  const std::string_view board = text.substr(0, length);
  const auto slips = size - static_cast<std::size_t>(std::ranges::count_if(board, is_cell));
  const auto is_piece = [](char c) { return is_full_cell(c) && is_letter(c); };
  const bool fits = width > 2 && size >= smallest && slips * smallest <= size;
  return fits && std::ranges::any_of(board, is_piece) ? length : 0;
}

/// The cells of a line such as "--XO--" or "3 | - - X O - - | 3", if it is a row of a board.
inline std::optional<std::string> cells_of_row(std::string_view line) {
  constexpr std::size_t narrowest = 3;
  line = trim(line, " ");
  if (line.size() > Looks::horizon) return std::nullopt;
  line.remove_prefix(std::min<std::size_t>(leading_digits(line).size(), 2));
  std::string cells;
  for (; !line.empty() && (is_cell(line[0]) || opens_with(line, " |,")); line.remove_prefix(1)) {
    if (is_cell(line[0])) cells += line[0];
  }
  const bool only_number_left = line.size() <= 2 && leading_digits(line) == line;
  if (cells.size() < narrowest || !only_number_left) return std::nullopt;
  return cells;
}

/// "+---+---+", between rows.
constexpr bool is_border(std::string_view line) {
  return skip(line, " ").starts_with('+') && skip(line, "+-= ").empty();
}

/// Whether the line opens with the side to move, as in "Black to move" or "X".
inline bool tells_turn(std::string_view line, const Looks& looks) {
  const std::string opening = lower(trim(line.substr(0, Looks::horizon)));
  const std::string_view first = first_word(opening);
  if (first.size() == 1 && is_full_cell(first[0])) return true;
  if (opening.find(" to move") != std::string::npos) return true;
  return opening.find(" to play") != std::string::npos || looks.names_side(opening);
}

}  // namespace parlor::records::detail
