// A word of a record, what it looks like, and what the reader knows of a game's spelling.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/records/detail/figures.hpp"
#include "parlor/records/dialect.hpp"

namespace parlor::records::detail {

struct Word {
  enum class Kind : std::uint8_t {
    moves,        ///< f5, f5d6c3, 11 - 15
    mistyped,     ///< cSe3f5: moves but for a slip.
    unknown,      ///< B:W5, 11-1S
    move_number,  ///< 1. 1... 1) 1: #1
    figure,       ///< 18
    result,       ///< 1-0, 33:31, *
    score,        ///< The -2 of a solver.
    date,         ///< 12/3/24
    time,         ///< 12:35
    board,        ///< --XO--X-…
    side,         ///< The Black of "Black e6".
    footnote,     ///< The b of "17-13b".
    prose,        ///< Offered to the rules all the same: it may be a move that looks like none.
    remark,       ///< Prose for certain, such as the 1 of "player 1 wins".
  };

  std::string_view text{};
  Kind kind = Kind::unknown;
  std::size_t moves = 0;        ///< How many moves it could be.
  std::optional<Kind> rival{};  ///< What else it could be, for the rules or a warning to settle.

  bool is(auto... kinds) const { return ((kind == kinds) || ...); }
  bool is_words() const { return is(Kind::prose, Kind::remark); }
  const char* end() const { return text.data() + text.size(); }
  bool touches(const Word& next) const { return end() == next.text.data(); }
  bool is_digits() const { return std::ranges::all_of(text, is_digit); }
  bool is_letters() const { return std::ranges::all_of(text, is_letter); }
  /// Moves of one character each, which any number or short word could be taken for.
  bool is_terse() const {
    return std::cmp_equal(moves, std::ranges::count_if(text, is_alphanumeric));
  }
  /// Several moves run together.
  bool is_transcript() const { return is(Kind::moves, Kind::mistyped) && moves >= 3; }
};

/// The text from one word to a later one.
inline std::string_view text_of(const Word& first, const Word& last) {
  return {first.text.data(), last.end()};
}

/// How much of a text is moves, wherever they stand in it.
struct Coverage {
  std::size_t moves = 0;
  std::size_t longest = 0;  ///< The length of the longest move.
  std::size_t strays = 0;   ///< Letters and digits outside the moves.
};

/// All that is known of a game without playing it.
class Looks {
 public:
  /// No move is longer, and no more of a word is judged.
  static constexpr std::size_t horizon = 256;

  /// `move_length` says how much of a text looks like one move.
  explicit Looks(std::function<std::size_t(std::string_view)> move_length,
                 const Dialect& dialect = {})
      : move_length_(std::move(move_length)), dialect_(dialect) {}

  std::size_t move_length(std::string_view text) const {
    return text.empty() ? 0 : move_length_(text.substr(0, horizon));
  }

  Coverage coverage(std::string_view text) const {
    Coverage found;
    for (text = text.substr(0, horizon); !text.empty();) {
      const std::size_t length = move_length(text);
      found.moves += length > 0 ? 1 : 0;
      found.longest = std::max(found.longest, length);
      found.strays += length == 0 && is_alphanumeric(text[0]) ? 1 : 0;
      text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return found;
  }

  /// How many moves the text is, or 0 if there is more to it.
  std::size_t moves_in(std::string_view text) const {
    std::size_t count = 0;
    for (; !(text = skip(text, punctuation)).empty(); ++count) {
      const std::size_t length = move_length(text);
      if (length == 0) return 0;
      text.remove_prefix(length);
    }
    return count;
  }

  bool names_side(std::string_view word) const {
    const std::string name = lower(trim(word, punctuation));
    const auto is_it = [&](std::string_view side) { return !side.empty() && lower(side) == name; };
    constexpr auto colours = std::to_array<std::string_view>(
        {"black", "white", "red", "yellow", "blue", "green", "dark", "light", "first", "second"});
    return std::ranges::find(colours, name) != colours.end() ||
           std::ranges::any_of(dialect_.players, is_it) ||
           std::ranges::any_of(dialect_.seats, is_it);
  }

 private:
  std::function<std::size_t(std::string_view)> move_length_;
  Dialect dialect_;
};

inline bool is_one_of(std::string_view word, std::span<const std::string_view> names) {
  return std::ranges::find(names, lower(trim(word, punctuation))) != names.end();
}

/// The "Move" of "Move 2: f5 d6".
inline bool counts_moves(std::string_view word) {
  static constexpr auto names = std::to_array<std::string_view>({"move", "turn", "ply"});
  return is_one_of(word, names);
}

/// Whether a number after the word counts something other than moves.
inline bool is_counted(std::string_view word) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"board", "day",    "elo",   "game", "group",  "level",   "match",  "n",      "no",
       "nr",    "number", "page",  "part", "player", "problem", "puzzle", "rating", "room",
       "round", "row",    "score", "set",  "table",  "time",    "week"});
  return counts_moves(word) || is_one_of(word, names);
}

/// The "FEN:" before a position.
inline bool announces_position(std::string_view word) {
  static constexpr auto names = std::to_array<std::string_view>({"fen", "position", "setup"});
  return is_one_of(word, names);
}

}  // namespace parlor::records::detail
