// What stands between the moves of a record: move numbers, results, marks and prose.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/record.hpp"
#include "parlor/rules.hpp"
#include "parlor/text.hpp"
#include "parlor/utf8.hpp"

namespace parlor::records {

/// Separators and annotation marks, which say nothing about what was played.
inline constexpr std::string_view punctuation = " ,;:.|/\\-+=!?*#&<>_~'\"`[])}";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// Every byte of a character beyond ASCII counts as a letter.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}

/// What a tag's name is made of.
constexpr bool is_name_part(char c) {
  return (c & 0x80) == 0 && (is_letter(c) || is_digit(c) || c == '_');
}

constexpr std::string_view leading_digits(std::string_view text) {
  return text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
}

constexpr std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find(' '));
}

constexpr std::string_view skip(std::string_view text, std::string_view away) {
  return text.substr(std::min(text.find_first_not_of(away), text.size()));
}

/// Whether the word could be of a human language.
constexpr bool is_prose(std::string_view word) {
  return std::ranges::none_of(word, is_digit) && std::ranges::count_if(word, is_letter) >= 2;
}

/// Undoes what word processors, web pages and input methods do to letters, digits, dashes, crosses,
/// dots and spaces, and drops a terminal's colour codes.
inline std::string plain_typography(std::string_view text) {
  static constexpr auto changes = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"‐", "-"},      {"‑", "-"},      {"‒", "-"},      {"–", "-"},      {"—", "-"},
       {"−", "-"},      {"×", "x"},      {"½", "1/2"},    {"…", "..."},    {"‼", "!!"},
       {"⁇", "??"},     {"⁈", "?!"},     {"⁉", "!?"},     {"±", "+"},      {"→", ">"},
       {"“", "\""},     {"”", "\""},     {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "},
       {"\u2009", " "}, {"\u202f", " "}, {"\u3000", " "}, {"\u0085", " "}, {"\u2028", " "},
       {"\u00ad", ""},  {"\u200b", ""},  {"\u200e", ""},  {"\ufeff", ""},  {"、", ","},
       {"。", "."},     {"・", " "},     {"•", " "},      {"●", "X"},      {"○", "O"},
       {"·", "."}});
  constexpr char32_t full_width_shift = U'！' - U'!';
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (text.starts_with("\x1b[")) {
      text = skip(skip(text.substr(2), "0123456789;"), "m");
      continue;
    }
    const auto [bytes, code] = utf8::take(text);
    if (bytes.size() == 1) {
      plain += code && *code < ' ' ? ' ' : bytes[0];
    } else if (*code >= U'！' && *code <= U'～') {
      plain += static_cast<char>(*code - full_width_shift);
    } else if (*code == U'ー' && !plain.empty() && is_digit(plain.back())) {
      plain += '-';  // What the hyphen key gives in Japanese, where it is otherwise a letter.
    } else {
      const auto* change = std::ranges::find(changes, bytes, [](auto& pair) { return pair.first; });
      plain += change != changes.end() ? change->second : bytes;
    }
  }
  return plain;
}

/// In all the formats, 1-0 is a win for the seat that moves first.
constexpr std::string_view result_text(Verdict verdict) {
  constexpr std::array<std::string_view, 4> texts{"*", "1-0", "0-1", "1/2-1/2"};
  return texts[static_cast<std::size_t>(verdict)];
}

/// The words that end a game, and are never taken for a move.
inline std::optional<Verdict> result_named(std::string_view word) {
  if (word == "*" || word == "0-0") return Verdict::ongoing;
  if (word == "1-0" || word == "2-0") return Verdict::first;
  if (word == "0-1" || word == "0-2") return Verdict::second;
  if (word == "1/2-1/2" || word == "1/2" || word == "0.5-0.5" || word == "1-1")
    return Verdict::draw;
  return std::nullopt;
}

/// A result given as points, such as 21-43.
inline std::optional<Verdict> result_of_score(std::string_view word) {
  const std::string_view digits = leading_digits(word);
  if (word.substr(digits.size(), 1) != "-") return std::nullopt;
  const auto first = number<unsigned>(digits);
  const auto second = number<unsigned>(word.substr(digits.size() + 1));
  if (!first || !second) return std::nullopt;
  return *first > *second ? Verdict::first : *first < *second ? Verdict::second : Verdict::draw;
}

/// The number in "12." or "12)" at the front of the text.
inline std::optional<std::size_t> leading_move_number(std::string_view text) {
  const std::string_view digits = leading_digits(text.substr(0, 6));
  const std::string_view mark = text.substr(digits.size(), 1);
  if (mark != "." && mark != ")") return std::nullopt;
  return number<std::size_t>(digits);
}

/// A record's error. `plies` were played before it; a move is a ply of each side.
inline std::string fault_at(std::size_t plies, std::string_view reason) {
  return "move " + std::to_string(plies / 2 + 1) + " (ply " + std::to_string(plies + 1) +
         "): " + std::string(reason);
}

/// A record's error when its start position is refused.
inline std::string fault_at_start(std::string_view reason) {
  return "start position: " + std::string(reason);
}

/// A record's error, taken apart. The beginnings that `fault_at` and `fault_at_start` write are a
/// fixed format of ABI 1, whatever the language of the reason.
struct PlacedFault {
  enum class Place : std::uint8_t { game, start, move };

  Place place = Place::game;
  std::size_t plies = 0;  ///< Played before the move at fault.
  std::string_view reason;
};

/// The answer points into `error`.
inline PlacedFault place_fault(std::string_view error) {
  using Place = PlacedFault::Place;
  if (const std::string start = fault_at_start({}); error.starts_with(start)) {
    return {Place::start, 0, error.substr(start.size())};
  }
  const std::string_view bracket = error.substr(std::min(error.find('('), error.size()));
  const auto ply = number<std::size_t>(leading_digits(skip(bracket, "(ply ")));
  if (ply > 0U) {
    const std::string start = fault_at(*ply - 1, {});
    if (error.starts_with(start)) return {Place::move, *ply - 1, error.substr(start.size())};
  }
  return {Place::game, 0, error};
}

// Why a record is refused that goes beyond one of the `record_limits`.

inline std::string too_many_plies() {
  // TRANSLATORS: A ply is one side's move.
  return phrase_count("A game may have at most {count} ply.",
                      "A game may have at most {count} plies.", record_limits::plies);
}

inline std::string too_many_notes() {
  return phrase_count("A game may have at most {count} note.",
                      "A game may have at most {count} notes.", record_limits::notes);
}

inline std::string too_many_tags() {
  // TRANSLATORS: A tag is a line of a record's heading, such as its date.
  return phrase_count("A game may have at most {count} tag.",
                      "A game may have at most {count} tags.", record_limits::tags);
}

inline std::string nested_too_deeply() {
  return phrase("Variations are nested deeper than the limit of {limit}.",
                arg<"limit">(record_limits::nesting));
}

/// The refusal of a move, naming it as it was written.
inline Refusal refuse_move(std::string_view written, std::string_view reason) {
  // TRANSLATORS: {reason} is a whole sentence.
  return {phrase("{move} cannot be played. {reason}", arg<"move">(quote(written)),
                 arg<"reason">(reason))};
}

}  // namespace parlor::records
