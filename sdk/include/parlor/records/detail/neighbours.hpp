// What the words of a line tell about each other.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "parlor/records/detail/word.hpp"

namespace parlor::records::detail {

/// The word that many places away, or an empty one of no kind that matters.
inline const Word& neighbour(std::span<const Word> words, std::size_t at, int step) {
  static constexpr Word none{.kind = Word::Kind::board};
  const std::size_t place = at + static_cast<std::size_t>(step);
  return place < words.size() ? words[place] : none;
}

inline std::size_t value_of_number(const Word& word) {
  return number<std::size_t>(leading_digits(skip(word.text, "#"))).value_or(0);
}

/// Where moves are digits, the full stops of "5.2.2.6" and "5. 2. 2. 6" stand between moves, and
/// those of "1.5 2 2.2 6" after move numbers.
inline void settle_full_stops(std::span<Word> words) {
  using Kind = Word::Kind;
  const auto could_be_moves = [](const Word& word) {
    return word.is(Kind::move_number) && word.moves > 0;
  };
  bool joined = false;
  bool spaced = false;
  bool counting = false;
  std::size_t joined_count = 0;
  std::size_t previous = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!could_be_moves(words[at])) continue;
    const Word& next = neighbour(words, at, 1);
    const bool follows_number = could_be_moves(neighbour(words, at, -1));
    // In "2. 1. 4 4" the first number is the game's.
    const bool opens_game = at == 1 && words[at].text == "1." && next.is(Kind::moves);
    if (words[at].touches(next)) {
      joined |= follows_number && (!opens_game || words[0].touches(words[at]));
      ++joined_count;
    } else {
      spaced |= follows_number && !opens_game;
    }
    counting |= previous > 0 && value_of_number(words[at]) == previous + 1;
    previous = value_of_number(words[at]);
  }
  joined |= joined_count >= 2 && !counting;
  for (std::size_t at = 0; at < words.size() && (joined || spaced); ++at) {
    if (!could_be_moves(words[at])) continue;
    const bool in_chain =
        words[at].touches(neighbour(words, at, 1)) || neighbour(words, at, -1).touches(words[at]);
    if (in_chain || !joined) words[at].kind = Kind::moves;
  }
}

/// "Black e6" and "W: d6" name the mover, on a line that does so from its first move on.
inline void settle_sides(std::span<Word> words, const Looks& looks) {
  using Kind = Word::Kind;
  bool named = false;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    Word& word = words[at];
    if (word.is(Kind::moves) && !named && (at > 0 || !word.is_digits() || word.moves > 2)) return;
    if (!words[at + 1].is(Kind::moves)) continue;
    if (word.is(Kind::footnote) ? opens_with(word.text, "BWRYXO")
                                : word.is(Kind::prose) && looks.names_side(word.text)) {
      word = {word.text, Kind::side};
      named = true;
    }
  }
}

/// "Move 2:" is a move number, and the 2 of "Game 2" is prose.
inline void settle_counts(std::span<Word> words) {
  using Kind = Word::Kind;
  bool under_way = false;
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    Word& word = words[at];
    Word& next = words[at + 1];
    under_way |= word.is(Kind::moves);
    const bool is_number = next.is(Kind::move_number);
    const bool in_digits = next.is(Kind::moves, Kind::mistyped, Kind::figure) && next.is_digits();
    if (!word.is(Kind::prose) || !(is_number || in_digits) || !is_counted(word.text)) continue;
    const bool more_moves = neighbour(words, at, 2).is(Kind::moves);
    if (is_number && more_moves && counts_moves(word.text)) {
      word = {word.text.substr(0, 0), Kind::side};
      continue;
    }
    const bool introduces = word.text.ends_with(':') && (more_moves || next.moves > 2);
    if (introduces || (under_way && more_moves) || leading_digits(next.text).size() > 4) continue;
    const bool doubtful =
        next.is(Kind::moves) && (next.moves > 2 || (under_way && counts_moves(word.text)));
    next = {next.text, Kind::remark, next.moves};
    if (doubtful) next.rival = Kind::moves;
  }
}

/// Where moves are letters, "bad", "a" and "Dad" are words when they keep such company. A letter
/// among moves in digits may be a footnote.
inline void settle_letters(std::span<Word> words) {
  using Kind = Word::Kind;
  const bool may_number_row = !words.empty() && words[0].text.size() <= 2;
  const bool in_digits = std::ranges::any_of(
      words.subspan(may_number_row ? 1 : 0),
      [](const Word& word) { return word.is(Kind::moves) && word.is_digits(); });
  for (std::size_t at = words.size(); at-- > 0;) {
    Word& word = words[at];
    const std::size_t size = trim(word.text, punctuation).size();
    const bool terse = word.is(Kind::mistyped) ? 2 * word.moves > size : word.is_terse();
    if (!word.is(Kind::moves, Kind::mistyped) || !terse) continue;
    if (std::ranges::any_of(word.text, is_digit)) continue;
    const Word& before = neighbour(words, at, -1);
    const Word& after = neighbour(words, at, 1);
    const auto is_alike = [&](const Word& other) {
      return other.is(Kind::move_number) || (other.is(Kind::moves) && other.text.size() == size);
    };
    const bool capitalised = size > 1 && word.text[0] < 'a' && word.text[1] >= 'a';
    const bool in_sentence = (after.is_words() && !is_alike(before)) ||
                             (before.is_words() && !before.text.ends_with(':') && !is_alike(after));
    const bool among_digits = in_digits && !(size > 4 && word.is(Kind::moves));
    if (among_digits && size == 1 && before.is(Kind::moves) && !after.is_words()) {
      word = {word.text, Kind::footnote, 1, Kind::moves};
    } else if (capitalised || among_digits ||
               (in_sentence && (size <= 4 || word.is(Kind::mistyped)))) {
      const bool is_article = lower(word.text) == "a" && !after.text.empty();
      const bool doubtful = word.is(Kind::moves) && (size > 4 || (size == 1 && !is_article));
      word = {word.text, Kind::remark, word.moves};
      if (doubtful) word.rival = Kind::moves;
    }
  }
}

/// A number inside a sentence is part of it: "4453 won in 2", "Ann 33 Bob 31".
inline void settle_numbers(std::span<Word> words) {
  using Kind = Word::Kind;
  std::size_t longest = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    Word& word = words[at];
    const Word& before = neighbour(words, at, -1);
    const Word& after = neighbour(words, at, 1);
    if (word.is(Kind::figure) && (before.is_words() || (longest == 0 && after.is_words()))) {
      word.kind = Kind::remark;
    }
    if (!word.is(Kind::moves)) continue;
    const bool is_short = word.moves <= 2 || (longest > 2 && word.moves <= longest);
    const bool introduced = longest == 0 && before.text.ends_with(':');
    const bool ends_phrase =
        before.is_words() && !introduced && !after.is(Kind::moves, Kind::move_number, Kind::side);
    const bool opens_phrase = word.moves <= 2 && before.is_transcript() && after.is_words();
    if (word.is_terse() && word.is_digits() && is_short && (ends_phrase || opens_phrase)) {
      word.kind = Kind::remark;
      word.rival = Kind::moves;
    } else {
      longest = std::max(longest, word.moves);
    }
  }
}

/// A lone letter is a footnote only straight after a move. A lone word with the form of the move
/// beside it may be one that was mistyped: "f5 d6 cS".
inline void settle_strays(std::span<Word> words) {
  using Kind = Word::Kind;
  const auto marks_in = [](const Word& word) {
    return word.text.size() - std::ranges::count_if(word.text, is_alphanumeric);
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    Word& word = words[at];
    const Word& before = neighbour(words, at, -1);
    const Word& after = neighbour(words, at, 1);
    if (word.is(Kind::footnote)) {
      if (!before.is(Kind::moves) || after.is(Kind::prose)) word.kind = Kind::prose;
      const bool doubtful = word.is(Kind::prose) ? after.is(Kind::moves) : !after.is(Kind::moves);
      if (!doubtful && word.rival == Kind::mistyped) word.rival.reset();
    }
    if (!word.is(Kind::prose) || before.is_words() || after.is_words()) continue;
    const bool has_digit = std::ranges::any_of(word.text, is_digit);
    const auto is_like = [&](const Word& other) {
      return other.is(Kind::moves) && other.moves == 1 && other.text.size() == word.text.size() &&
             (has_digit || marks_in(other) == marks_in(word));
    };
    if (is_like(before) || is_like(after) ||
        (has_digit && before.is(Kind::moves) && before.moves == 1)) {
      word.rival = Kind::mistyped;
    }
  }
}

/// A number after a transcript is a solver's score if it is no move, or if the whole file has a
/// column of them. Otherwise it is a move, in doubt.
inline void settle_score(std::span<Word> words, bool score_column) {
  using Kind = Word::Kind;
  if (words.size() < 2) return;
  const Word& game = words[words.size() - 2];
  Word& last = words.back();
  if (!last.is(Kind::moves, Kind::figure) || !last.is_digits() || game.touches(last)) return;
  if (score_column) {
    last = {last.text, Kind::score};
  } else if (game.is_transcript() && last.text.size() <= 2) {
    if (last.text == "0" || !game.is_terse()) {
      last = {last.text, Kind::score};
    } else if (last.is(Kind::moves) && !neighbour(words, words.size() - 2, -1).is(Kind::moves)) {
      last.rival = Kind::score;
    }
  }
}

inline void settle(std::span<Word> words, const Looks& looks, bool score_column = false) {
  settle_counts(words);
  settle_sides(words, looks);
  settle_full_stops(words);
  settle_letters(words);
  settle_strays(words);
  settle_numbers(words);
  settle_score(words, score_column);
}

}  // namespace parlor::records::detail
