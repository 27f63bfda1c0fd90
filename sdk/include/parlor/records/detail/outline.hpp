// Says what a line is, from its words: a heading, moves after a label and a number, or a position.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "parlor/records/detail/neighbours.hpp"

namespace parlor::records::detail {

/// A line is judged by so many words, so that the cost does not grow with it.
inline constexpr std::size_t opening_words = 48;

struct Outline {
  enum class Kind : std::uint8_t {
    heading,   ///< A title, a date or a signature.
    one_move,  ///< "Ann e6", "4 in a row": a heading, unless the lines about it have a move each.
    movetext,
  };

  Kind kind = Kind::heading;
  std::size_t first = 0;                ///< The words before this one are a label.
  std::optional<std::size_t> number{};  ///< Of the first move, or of the game in a list.
  std::size_t moves = 0;                ///< Up to a result or the next number.
  bool numbered_within = false;         ///< Another number follows its first moves.
  bool names_side = false;              ///< "Black e6".

  bool labelled() const { return first > 0; }
};

/// Where the moves begin. Before a transcript, everything is a label or another column.
inline std::size_t first_move_in(std::span<const Word> words) {
  using Kind = Word::Kind;
  const auto first = std::ranges::find_if(
      words, [](const Word& word) { return word.is(Kind::moves, Kind::mistyped); });
  if (first == words.end() || (first->is_transcript() && !first->is_terse()))
    return first - words.begin();
  const auto transcript = std::max_element(first, words.end(), [](const Word& a, const Word& b) {
    return (a.is_transcript() ? a.moves : 0) < (b.is_transcript() ? b.moves : 0);
  });
  const bool plays_first = first == words.begin() && !first->is_terse();
  const bool stands_alone =
      transcript != first &&
      !first[1].is(Kind::moves, Kind::mistyped, Kind::move_number, Kind::side, Kind::result);
  return (stands_alone && !plays_first ? transcript : first) - words.begin();
}

/// Whether the words before the moves are a label, and not a first move gone wrong.
inline bool is_label(std::span<const Word> label, const Word& moves) {
  using Kind = Word::Kind;
  if (label.empty()) return false;
  const Word& last = label.back();
  if (last.text.ends_with(':') || (moves.is_transcript() && !last.is(Kind::mistyped))) return true;
  if (last.is(Kind::unknown) || (label.size() == 1 && last.rival == Kind::mistyped)) return false;
  return std::ranges::any_of(
      label, [](const Word& word) { return word.is_words() || word.is(Kind::date, Kind::time); });
}

/// A line without moves is a heading, unless it is all results, numbers and what nobody can read.
inline Outline outline_without_moves(std::span<const Word> words) {
  using Kind = Word::Kind;
  const bool heads = !words[0].is(Kind::result) && std::ranges::any_of(words, [](const Word& word) {
    return word.is_words() || word.is(Kind::date, Kind::time);
  });
  if (!heads) return {.kind = Outline::Kind::movetext};
  if (words.size() == 2 && words[1].rival == Kind::moves && words[1].moves == 1 &&
      !is_counted(words[0].text)) {
    return {.kind = Outline::Kind::one_move, .first = 1, .moves = 1};
  }
  return {};
}

/// Whether a move or two are only spoken of: "The f5 d6 opening", "Ann e6", "4 in a row".
inline bool only_mentions(std::span<const Word> words, std::size_t first, std::size_t moves) {
  const Word& move = words[first];
  const Word& before = neighbour(words, first, -1);
  const auto prose = std::ranges::count_if(words.subspan(first), std::mem_fn(&Word::is_words));
  if (moves > 2 || move.is(Word::Kind::mistyped) || before.text.ends_with(':')) return false;
  if (before.is_words()) return moves == 1 || prose > 0;
  const bool is_count = first == 0 && move.is_terse() && move.is_digits();
  return is_count && neighbour(words, 0, 1).is_words() && words[1].text[0] != ';';
}

/// `words` is not empty.
inline Outline outline_of(std::span<const Word> words) {
  using Kind = Word::Kind;
  words = words.first(std::min(words.size(), opening_words));
  const std::size_t first_move = first_move_in(words);
  if (first_move == words.size()) return outline_without_moves(words);

  Outline line{.kind = Outline::Kind::movetext, .first = first_move};
  for (const Word& word : words.subspan(first_move)) {
    line.numbered_within = word.is(Kind::move_number);
    if (line.numbered_within || word.is(Kind::result)) break;
    if (word.is(Kind::moves, Kind::mistyped)) line.moves += word.moves;
  }
  if (only_mentions(words, first_move, line.moves)) {
    const bool bare = line.moves == 1 && (first_move == 0 || first_move + 1 == words.size());
    line.kind = bare ? Outline::Kind::one_move : Outline::Kind::heading;
    return line;
  }
  const auto take_back = [&](Kind kind) {
    const bool there = neighbour(words, line.first, -1).is(kind);
    line.first -= there ? 1 : 0;
    return there;
  };
  line.names_side = take_back(Kind::side);
  const bool in_row = line.first == 1 && (words[0].text.size() <= 3 || words[1].is_transcript());
  if (take_back(Kind::move_number) || (in_row && take_back(Kind::figure))) {
    line.number = value_of_number(words[line.first]);
    take_back(Kind::side);
  }
  const bool after_game_number = line.first == 1 && words[0].is(Kind::move_number);
  if (!after_game_number && !is_label(words.first(line.first), words[first_move])) line.first = 0;
  if (!line.number && words[0].is(Kind::move_number)) line.number = value_of_number(words[0]);
  return line;
}

/// The word at which a position seems to begin, well written or not.
inline const Word* position_like(std::span<const Word> words) {
  using Kind = Word::Kind;
  for (std::size_t at = 0; at < std::min(words.size(), opening_words); ++at) {
    const Word& word = words[at];
    if (word.is(Kind::board)) return &word;
    if (word.is(Kind::moves)) break;
    const Word& before = neighbour(words, at, -1);
    const Word& after = neighbour(words, at, 1);
    const bool announced = before.is(Kind::prose) && before.text.ends_with(':') &&
                           announces_position(before.text) && !after.is_words();
    if (announced && word.is(Kind::unknown, Kind::figure)) return &word;
    if (!word.is(Kind::unknown)) continue;
    const auto joints =
        std::ranges::count_if(word.text, [](char c) { return c == ':' || c == '/'; });
    const bool listed = after.is(Kind::figure, Kind::unknown) && *word.end() == ',';
    if (joints + (listed ? 1 : 0) >= 2) return at == 1 && before.is(Kind::figure) ? &before : &word;
  }
  return nullptr;
}

/// A stretch of a line that could be a position, and the words that follow it.
struct Stretch {
  std::string_view text;
  std::span<const Word> after;
};

/// The stretches that begin there, longest first. A semicolon begins a remark, as in lists of
/// problems.
inline void add_stretches(std::string_view text, std::span<const Word> words,
                          std::vector<Stretch>& found) {
  using Kind = Word::Kind;
  constexpr std::size_t most_ends = 8;
  text = trim(text.substr(0, text.find(';')));
  const char* end = text.data() + text.size();
  std::size_t inside = 0;
  while (inside < words.size() && words[inside].text.data() < end) ++inside;
  found.push_back({text, words.subspan(inside)});
  const std::size_t whole = found.size();
  for (std::size_t at = 1; at < inside && found.size() - whole < most_ends; ++at) {
    const bool is_listed =
        std::string_view(words[at - 1].end(), words[at].text.data()).find(',') != text.npos;
    if (words[at].is(Kind::figure, Kind::unknown) && is_listed) continue;
    const Stretch shorter{{text.data(), words[at - 1].end()}, words.subspan(at)};
    found.insert(found.begin() + static_cast<std::ptrdiff_t>(whole), shorter);
  }
}

/// What the rules should try as a position: the line, and the line after each word of a label.
inline std::vector<Stretch> stretches_of(std::string_view line, std::span<const Word> words) {
  using Kind = Word::Kind;
  constexpr std::size_t longest_label = 6;
  std::vector<Stretch> found;
  for (std::size_t at = 0; at < std::min(words.size(), longest_label + 1); ++at) {
    if (words[at].is(Kind::moves)) break;
    if (at == 0 || words[at].rival != Kind::moves) {
      const char* from = at == 0 ? line.data() : words[at - 1].end();
      const std::string_view text(from, line.data() + line.size());
      add_stretches(skip(text, at == 0 ? " " : " ,;:=|\""), words.subspan(at), found);
    }
    const bool labels = words[at].is_words() || words[at].is(Kind::move_number, Kind::date) ||
                        (at == 0 && words[at].is(Kind::figure));
    if (!labels) break;
  }
  if (const Word* first = position_like(words); first != nullptr && first != words.data()) {
    add_stretches({first->text.data(), line.data() + line.size()},
                  words.subspan(first - words.data()), found);
  }
  return found;
}

/// Whether anything in the line is neither prose nor a move, as some of any position is.
inline bool has_odd_words(std::span<const Word> words) {
  using Kind = Word::Kind;
  std::size_t figures = 0;
  for (const Word& word : words.first(std::min(words.size(), opening_words))) {
    if (word.is(Kind::unknown, Kind::board)) return true;
    if (word.is(Kind::prose) && announces_position(word.text)) return true;
    if (word.is(Kind::moves)) break;
    figures += word.is(Kind::figure) || (word.is(Kind::remark) && word.is_digits()) ? 1 : 0;
  }
  return figures >= 2;
}

}  // namespace parlor::records::detail
