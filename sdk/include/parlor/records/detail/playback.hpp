// Plays the words of one game by its rules, which have the last word on what each is.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/record.hpp"
#include "parlor/records/detail/neighbours.hpp"
#include "parlor/records/replayer.hpp"

namespace parlor::records::detail {

constexpr std::string_view name_of(Word::Kind kind) {
  switch (kind) {
    case Word::Kind::moves: return phrase("a move");
    case Word::Kind::mistyped: return phrase("a mistyped move");
    case Word::Kind::move_number: return phrase("a move number");
    case Word::Kind::result: return phrase("the result");
    // TRANSLATORS: The number by which a program says how good a position is.
    case Word::Kind::score: return phrase("a solver's score");
    case Word::Kind::date: return phrase("a date");
    // TRANSLATORS: A time of day, or on a clock.
    case Word::Kind::time: return phrase("a time");
    case Word::Kind::footnote: return phrase("a footnote");
    default: return phrase("a remark");
  }
}

/// Names both readings of a text.
inline std::string doubt_about(std::string_view text, std::string_view taken,
                               std::string_view other) {
  // TRANSLATORS: {text} is quoted from a file. The others are such as "a move" and "a title".
  return phrase("{text} was read as {reading}, but could be {other}.", arg<"text">(quote(text)),
                arg<"reading">(taken), arg<"other">(other));
}

/// What the words so far leave for the next ones.
struct Bearings {
  std::optional<std::size_t> number;    ///< The last move number.
  std::array<char, 2> side_initials{};  ///< Of those who played the even and the odd plies.
  bool in_digits = false;               ///< The last move was written as digits alone.
  bool closed = false;                  ///< The result has been read.
};

/// How far a game had been read, to go back to after a trial.
struct Bookmark {
  std::size_t plies, notes, warnings;
  Verdict verdict;
  Bearings bearings;
};

/// The first fault is kept as the record's error, and the moves after it are passed over.
template <Replayer R>
class Playback {
 public:
  explicit Playback(R rules) : replayer(std::move(rules)) {}

  R replayer;
  Record record;  ///< Without its moves.

  std::size_t plies() const { return replayer.moves().size(); }
  bool failed() const { return !record.error.empty(); }
  bool closed() const { return bearings_.closed; }

  /// Whether the next move could bear this number, counting moves or plies.
  bool expects(std::size_t number) const {
    if (bearings_.number && (number == *bearings_.number + 1 || number == *bearings_.number))
      return true;
    return number == plies() / 2 + 1 || number == plies() + 1;
  }

  void fail(std::string_view reason) {
    if (!failed()) record.error = fault_at(plies(), reason);
  }

  void warn(std::string warning) {
    if (record.warnings.size() < record_limits::warnings) {
      record.warnings.push_back(std::move(warning));
    }
  }

  void add_note(Note::Kind kind, std::string text) {
    if (record.notes.size() >= record_limits::notes) return fail(too_many_notes());
    record.notes.push_back({static_cast<std::uint32_t>(plies()), kind, std::move(text)});
  }

  /// Plays words of `line`, and returns those that follow the game's result.
  std::span<const Word> play(std::span<const Word> words, std::string_view line) {
    line_end_ = line.data() + line.size();
    read_to_ = line.data();
    std::size_t at = 0;
    while (at < words.size() && !closed()) at += play_word(words, at);
    return words.subspan(at);
  }

  /// Plays words that must all be moves, but for their numbers and marks.
  void play_strictly(std::span<const Word> words, std::string_view line) {
    line_end_ = line.data() + line.size();
    read_to_ = line.data();
    for (std::size_t at = 0; at < words.size() && !failed(); ++at) {
      const Word& word = words[at];
      if (word.is(Kind::move_number) && is_number(words, at)) continue;
      if (word.is(Kind::footnote) && neighbour(words, at, -1).touches(word) &&
          !replayer.resembles_move(word.text)) {
        continue;
      }
      const bool is_figure = word.is(Kind::result, Kind::time, Kind::date) && word.text != "0-0";
      if (is_figure) return reject(word.text);
      play_moves(word);
    }
  }

  /// Plays a text that is exactly one move.
  void play_exactly(std::string_view move) {
    const Result<std::size_t> used = take(move);
    if (!used) return fail(used.reason());
    if (*used == 0) reject(move);
  }

  Bookmark mark() const {
    return {plies(), record.notes.size(), record.warnings.size(), record.verdict, bearings_};
  }

  /// The mark was made before any fault.
  void undo(const Bookmark& mark) {
    replayer.rewind(mark.plies);
    record.notes.resize(mark.notes);
    record.warnings.resize(mark.warnings);
    record.verdict = mark.verdict;
    record.error.clear();
    bearings_ = mark.bearings;
  }

 private:
  using Kind = Word::Kind;

  /// Returns how many words it has dealt with.
  std::size_t play_word(std::span<const Word> words, std::size_t at) {
    const Word& word = words[at];
    if (word.end() <= read_to_) return 1;
    if (word.is(Kind::result)) {
      read_result(word);
    } else if (failed()) {
      if (word.rival == Kind::result) close(word);
    } else if (word.is(Kind::moves)) {
      read_moves(word, at == 0 && words.size() > 1 && plies() > 0);
      if (!failed() && at > 0 && words[at - 1].is(Kind::side)) check_side(words[at - 1], word);
    } else if (word.is(Kind::move_number)) {
      read_number(words, at);
    } else if (word.is_words()) {
      return read_remark(words.subspan(at));
    } else if (word.is(Kind::date, Kind::time, Kind::score, Kind::footnote)) {
      read_aside(word);
    } else if (word.is(Kind::figure) && !bearings_.in_digits && expects(value_of_number(word))) {
      bearings_.number = value_of_number(word);
    } else if (!word.is(Kind::side)) {
      play_moves(word);
    }
    return 1;
  }

  Result<std::size_t> take(std::string_view text) {
    Result<std::size_t> used = replayer.take(text);
    if (used && *used > 0) bearings_.in_digits = leading_digits(text).size() >= *used;
    if (plies() > record_limits::plies) fail(too_many_plies());
    return used;
  }

  struct Objection {
    std::string reason;
    bool is_move = false;  ///< The rules took it for one, and refused it.
  };

  /// Plays the moves that begin in the word. The rules may read on past its end.
  std::optional<Objection> take_all(const Word& word) {
    for (read_to_ = std::max(read_to_, word.text.data()); read_to_ < word.end() && !failed();) {
      if (punctuation.find(*read_to_) != std::string_view::npos) {
        ++read_to_;
        continue;
      }
      const Result<std::size_t> used = take({read_to_, line_end_});
      if (!used) return Objection{used.reason(), true};
      if (*used == 0) return Objection{no_move({read_to_, word.end()})};
      read_to_ += *used;
    }
    return std::nullopt;
  }

  static std::string no_move(std::string_view text) {
    return phrase("{text} is not a move.", arg<"text">(quote(text)));
  }
  void reject(std::string_view text) { fail(no_move(text)); }

  void play_moves(const Word& word) {
    if (const auto refusal = take_all(word)) fail(refusal->reason);
  }

  /// Plays the word if it can be, and otherwise changes nothing.
  std::optional<Objection> try_moves(const Word& word) {
    const Bookmark before = mark();
    const char* from = read_to_;
    auto refusal = take_all(word);
    if (refusal) {
      undo(before);
      read_to_ = from;
    }
    return refusal;
  }

  bool would_play(const Word& word) {
    const Bookmark before = mark();
    const char* from = std::exchange(read_to_, word.text.data());
    const char* end = std::exchange(line_end_, word.end());
    const bool plays = !take_all(word);
    undo(before);
    read_to_ = from;
    line_end_ = end;
    return plays;
  }

  /// `goes_on` if the word opens a line of moves in the middle of the game, as no date does.
  void read_moves(const Word& word, bool goes_on) {
    if (word.is_terse() && word.is_letters() && word.moves == 1 && bearings_.in_digits) {
      return read_aside({word.text, Kind::footnote, 1, Kind::moves});
    }
    const std::size_t before = plies();
    if (!word.rival || word.rival == Kind::score || goes_on) {
      play_moves(word);
      if (word.rival != Kind::score || failed()) return;
      return warn(fault_at(before, doubt_about(word.text, phrase("a move"), name_of(Kind::score))));
    }
    const auto refusal = try_moves(word);
    if (!refusal) return;
    warn(fault_at(before, refusal->reason + ' ' +
                              // TRANSLATORS: {reading} is such as "a date" or "the result".
                              phrase("It was read as {reading} instead.",
                                     arg<"reading">(name_of(*word.rival)))));
    if (word.rival == Kind::result) return close(word);
    note(word.text);
  }

  /// A move that the rules know is one, though it looked like something else.
  bool is_rare_move(const Word& word) {
    if (word.moves > 0 || failed() || (word.is(Kind::result) && word.text == "*")) return false;
    const auto points = leading_points(word.text);
    if (points && points->customary && word.text != "0-0") return false;
    return !word.is(Kind::score) && !try_moves(word);
  }

  void read_result(const Word& word) {
    if (is_rare_move(word)) return;
    if (!failed()) voice_doubt(word);
    close(word);
  }

  void close(const Word& result) {
    const auto points = leading_points(result.text);
    if (points && record.verdict == Verdict::ongoing) record.verdict = points->verdict;
    bearings_.closed = true;
  }

  void read_aside(const Word& word) {
    if (word.is(Kind::footnote) && word.rival == Kind::moves && would_play(word)) {
      return fail(
          phrase("{text} could be a move or a footnote. Write all the moves in one way, or put the "
                 "footnote in braces.",
                 arg<"text">(quote(word.text))));
    }
    if (is_rare_move(word)) return;
    voice_doubt(word);
    note(word.text);
  }

  void voice_doubt(const Word& word) {
    if (word.rival == Kind::mistyped || (word.rival == Kind::moves && would_play(word))) {
      warn(fault_at(plies(), doubt_about(word.text, name_of(word.kind), name_of(*word.rival))));
    }
  }

  void note(std::string_view text) { add_note(Note::Kind::comment, std::string(trim(text, "; "))); }

  /// Keeps the prose at the front as one comment, unless the rules take its first word for a move.
  std::size_t read_remark(std::span<const Word> words) {
    if (words[0].is(Kind::prose) && !words[0].text.ends_with(':')) {
      const auto objection = try_moves(words[0]);
      if (objection && objection->is_move && !replayer.resembles_move(words[0].text)) {
        fail(objection->reason);
      }
      if (!objection || failed()) return 1;
    }
    std::size_t count = 0;
    for (; count < words.size() && words[count].is_words(); ++count) voice_doubt(words[count]);
    note(text_of(words[0], words[count - 1]));
    return count;
  }

  /// Where moves are digits, the last one may stand before a full stop: "4 4 5 3."
  bool is_number(std::span<const Word> words, std::size_t at) const {
    const Word& word = words[at];
    if (word.moves == 0) return true;
    const std::size_t number = value_of_number(word);
    const Word& next = neighbour(words, at, 1);
    if (!next.is(Kind::moves, Kind::mistyped, Kind::figure, Kind::side, Kind::move_number)) {
      return 2 * number == plies() + 2 && (bearings_.number || plies() == 0);
    }
    return expects(number) || (word.moves <= 2 && !(words.size() == 2 && word.touches(next)));
  }

  void read_number(std::span<const Word> words, std::size_t at) {
    const Word& word = words[at];
    if (!is_number(words, at)) return play_moves(word);
    const std::size_t number = value_of_number(word);
    if (word.moves > 0 && !expects(number) && (bearings_.number || record.position.empty())) {
      voice_doubt({word.text, Kind::move_number, word.moves, Kind::moves});
    }
    bearings_.number = number;
  }

  /// Each side's name must keep to the even plies or the odd ones.
  void check_side(const Word& side, const Word& move) {
    if (side.text.empty() || move.moves > 1) return;
    const char initial = lower(side.text)[0];
    const std::size_t ply = plies() - 1;
    char& own = bearings_.side_initials[ply % 2];
    if (own == '\0' && bearings_.side_initials[1 - ply % 2] != initial) own = initial;
    if (own == initial) return;
    warn(fault_at(ply, phrase("{text} was played for the other side, whose turn it was.",
                              arg<"text">(quote(text_of(side, move))))));
  }

  Bearings bearings_;
  const char* read_to_ = nullptr;  ///< In the line that is being played.
  const char* line_end_ = nullptr;
};

}  // namespace parlor::records::detail
