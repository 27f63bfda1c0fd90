#include "notation/move_length.hpp"

#include <algorithm>

#include "board/words.hpp"

namespace chess {
namespace {

/// The character at that place in lower case, or a space beyond the end.
char small_at(std::string_view text, std::size_t at) {
  const char letter = at < text.size() ? text[at] : ' ';
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool square_stands_at(std::string_view text, std::size_t at) {
  return is_file_letter(small_at(text, at)) && is_rank_digit(small_at(text, at + 1));
}

/// Of a piece's letter, or of its figurine with any selector of the plain or the emoji form.
std::size_t piece_length(std::string_view text) {
  if (kind_lettered(small_at(text, 0)) != Kind::none) return 1;
  const std::string_view figurine = text.substr(0, std::string_view("♔").size());
  if (figurine < "♔" || figurine > "♟") return 0;
  const std::string_view next = text.substr(figurine.size(), figurine.size());
  return figurine.size() + (next == "\ufe0e" || next == "\ufe0f" ? next.size() : 0);
}

std::size_t castling_length(std::string_view text) {
  const auto ring_at = [&](std::size_t at) {
    return small_at(text, at) == 'o' || small_at(text, at) == '0';
  };
  if (!ring_at(0)) return 0;
  if (text.starts_with("OO")) return text.starts_with("OOO") ? 3 : 2;
  if (small_at(text, 1) != '-' || !ring_at(2)) return 0;
  return small_at(text, 3) == '-' && ring_at(4) ? 5 : 3;
}

/// Where the square that is moved to ends, when a whole square, a part of one or nothing says from
/// where, starting at `at`. Or 0.
std::size_t past_destination(std::string_view text, std::size_t at) {
  const auto past = [&](std::size_t joint) -> std::size_t {
    const char sign = small_at(text, joint);
    const std::size_t square = joint + (sign == 'x' || sign == '-' || sign == ':' ? 1 : 0);
    return joint > 0 && square_stands_at(text, square) ? square + 2 : 0;
  };
  if (square_stands_at(text, at)) return std::max(past(at + 2), at + 2);
  const bool partial =
      is_file_letter(small_at(text, at)) || (at > 0 && is_rank_digit(small_at(text, at)));
  return past(partial ? at + 1 : at);
}

/// Of "Q", "=Q", "/Q" or "(Q)". In "e7e8b2b3" the b begins the next move.
std::size_t promotion_length(std::string_view text) {
  const char sign = small_at(text, 0);
  const std::size_t from = sign == '=' || sign == '/' || sign == '(' ? 1 : 0;
  const std::size_t piece = piece_length(text.substr(from));
  if (piece == 0 || is_rank_digit(small_at(text, from + piece))) return 0;
  return from + piece + (sign == '(' && small_at(text, from + piece) == ')' ? 1 : 0);
}

}  // namespace

std::size_t move_length(std::string_view text) {
  if (const std::size_t castling = castling_length(text)) return castling;
  // A leading b may be a file or a bishop.
  const std::size_t end =
      std::max(past_destination(text, 0), past_destination(text, piece_length(text)));
  if (end == 0) return 0;
  const std::string_view rest = text.substr(end);
  if (text[end - 1] == '1' || text[end - 1] == '8') return end + promotion_length(rest);
  for (const std::string_view passing : {"e.p.", " e.p."}) {
    if (rest.starts_with(passing)) return end + passing.size();
  }
  return end;
}

}  // namespace chess
