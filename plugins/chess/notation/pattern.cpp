#include "notation/pattern.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <parlor/text.hpp>

#include "board/words.hpp"

namespace chess {
namespace {

/// Figurines become capitals, and marks that say nothing about which move is meant are dropped.
std::string without_marks(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 20> spellings = {{
      {"♔", "K"},     {"♕", "Q"},     {"♖", "R"}, {"♗", "B"}, {"♘", "N"},   {"♙", "P"},
      {"♚", "K"},     {"♛", "Q"},     {"♜", "R"}, {"♝", "B"}, {"♞", "N"},   {"♟", "P"},
      {"×", ""},      {"–", ""},      {"—", ""},  {"†", ""},  {"e.p.", ""}, {"E.P.", ""},
      {"\ufe0e", ""}, {"\ufe0f", ""},  // These choose between a figurine's plain and emoji forms.
  }};
  static constexpr auto is_mark = [] {
    std::array<bool, 256> table{};
    for (const unsigned char mark : std::string_view("xX:-+#=!?()/ ")) table[mark] = true;
    return table;
  }();
  std::string kept;
  while (!text.empty()) {
    const bool may_be_spelled = (text[0] & 0x80) != 0 || text.substr(1).starts_with('.');
    const auto begins_text = [&](const auto& pair) { return text.starts_with(pair.first); };
    const auto* const spelling =
        may_be_spelled ? std::ranges::find_if(spellings, begins_text) : spellings.end();
    if (spelling != spellings.end()) {
      kept += spelling->second;
      text.remove_prefix(spelling->first.size());
    } else {
      if (!is_mark[static_cast<unsigned char>(text.front())]) kept += text.front();
      text.remove_prefix(1);
    }
  }
  return kept;
}

/// Reads `[file][rank]square[promotion]` in small letters, after the letter of `kind` if any.
std::optional<Pattern> pattern_for(Kind kind, std::string_view text) {
  Pattern pattern{.kind = kind};
  if (!text.empty() && kind_lettered(text.back()) != Kind::none) {
    pattern.promotion = kind_lettered(text.back());
    text.remove_suffix(1);
  }
  if (text.size() < 2) return std::nullopt;
  const auto to = square_named(text.substr(text.size() - 2));
  if (!to) return std::nullopt;
  pattern.to = *to;

  const std::string_view from = text.substr(0, text.size() - 2);
  const bool pawn = kind == Kind::none || kind == Kind::pawn;
  if (const auto square = square_named(from)) {
    pattern.sources = bit(*square);
    return pattern;
  }
  if (from.empty()) {
    if (pawn) pattern.sources = file_bits(file_of(*to));
  } else if (from.size() == 1 && is_file_letter(from[0])) {
    if (pawn && from[0] == file_letter(*to)) return std::nullopt;
    pattern.sources = file_bits(from[0] - 'a');
  } else if (from.size() == 1 && is_rank_digit(from[0]) && !pawn) {
    pattern.sources = rank_bits(from[0] - '1');
  } else {
    return std::nullopt;
  }
  if (pawn) pattern.kind = Kind::pawn;
  return pattern;
}

}  // namespace

std::optional<Kind> castling_wing(std::string_view text) {
  if (std::ranges::any_of(text, is_rank_digit)) return std::nullopt;
  const std::string bare = without_marks(text);
  if (bare.find_first_not_of("Oo0") != std::string::npos) return std::nullopt;
  if (bare.size() == 2) return Kind::king;
  if (bare.size() == 3) return Kind::queen;
  return std::nullopt;
}

std::vector<Pattern> patterns_of(std::string_view text) {
  const std::string bare = without_marks(text);
  const std::string small = parlor::lower(bare);
  std::vector<Pattern> patterns;
  patterns.reserve(2);
  if (const auto unlettered = pattern_for(Kind::none, small)) patterns.push_back(*unlettered);
  if (const Kind kind = kind_lettered(small[0]); kind != Kind::none) {
    if (const auto lettered = pattern_for(kind, std::string_view(small).substr(1))) {
      patterns.insert(bare[0] == 'B' ? patterns.begin() : patterns.end(), *lettered);
    }
  }
  return patterns;
}

}  // namespace chess
