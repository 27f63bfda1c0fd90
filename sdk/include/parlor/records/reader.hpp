// Reads games written in the manner of PGN, or as bare moves, and finds where each one ends.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/record.hpp"
#include "parlor/records/draft.hpp"
#include "parlor/records/lexer.hpp"

namespace parlor::records {
namespace detail {

template <Replayer R>
class Reader {
 public:
  Reader(const R& replayer, const Dialect& dialect, const RecordSink& sink)
      : blank_(replayer, dialect), game_(blank_), sink_(sink) {}

  void read(std::string_view text) {
    Lexer lexer(text);
    // One game too many is given, so that whoever counts them can tell.
    while (given_ <= record_limits::games) {
      std::optional<Token> token = lexer.next();
      if (!token) return go_on_to(blank_);
      line_breaks_ = std::max(line_breaks_, token->line_breaks);
      add(std::move(*token));
    }
  }

 private:
  void add(Token token) {
    switch (token.kind) {
      case Token::Kind::tag:
        if (game_.is_past(token.name) || !game_.tagged()) go_on_to(blank_);
        return game_.add_tag(token.name, std::move(token.text));
      case Token::Kind::comment: return game_.add_note(Note::Kind::comment, std::move(token.text));
      case Token::Kind::variation:
        return game_.add_note(Note::Kind::variation, std::move(token.text));
      case Token::Kind::fault:
        if (game_.closed()) go_on_to(blank_);
        return game_.fail(token.text);
      case Token::Kind::text: return add_text(token.text);
    }
  }

  void go_on_to(Draft<R> next) {
    Draft<R> done = std::exchange(game_, std::move(next));
    wrapped_ = false;
    if (!done.begun()) return;
    ++given_;
    sink_(std::move(done).finish());
  }

  void add_text(std::string_view text) {
    if (trim(text) != "*" && skip(text, punctuation).empty()) return;
    const int line_breaks = std::exchange(line_breaks_, 0);
    if (line_breaks > 0) {
      text = read_line(without_label(trim(text)), line_breaks > 1);
    } else if (!game_.closed()) {
      text = game_.read(text);
    }
    // After a result, the same line may hold a remark or another game.
    while (!skip(text, punctuation).empty() && given_ <= record_limits::games) {
      if (is_prose(first_word(skip(text, punctuation))) && is_title(text)) return;
      go_on_to(blank_);
      text = game_.read(text);
    }
  }

  /// Returns what follows a result on the line.
  std::string_view read_line(std::string_view line, bool after_gap) {
    if (game_.closed()) go_on_to(blank_);
    const bool title = is_title(line);
    if (game_.tagged() && !restarts(line)) {
      if (!title || mentions_move(line)) return game_.read(line);
      game_.add_note(Note::Kind::comment, std::string(line));
      return {};
    }
    Draft<R> fresh = blank_;
    const std::string_view rest = title ? "" : fresh.read(line);
    if ((fresh.plies() == 0 || fresh.failed()) && read_position(line)) return {};
    if (title) {
      line_breaks_ = 2;
      return {};
    }
    if (game_.begun() && continues(line, fresh, after_gap)) {
      wrapped_ = game_.plies() > 0;
      return game_.read(line);
    }
    if (!game_.begun()) fresh.inherit_notes(game_);
    go_on_to(std::move(fresh));
    return rest;
  }

  /// A position may have a remark after a semicolon, as in lists of problems.
  bool read_position(std::string_view line) {
    const std::string_view position = trim(line.substr(0, line.find(';')));
    Draft<R> placed = blank_;
    if (position.empty() || result_named(position) || !placed.place(position)) return false;
    const std::string_view remark = trim(line.substr(position.size()), "; ");
    if (!remark.empty()) placed.add_note(Note::Kind::comment, std::string(remark));
    go_on_to(std::move(placed));
    return true;
  }

  bool restarts(std::string_view line) const {
    return leading_move_number(line) == 1U && game_.plies() > 1;
  }

  /// Without tags, a line is a game of its own unless it makes more sense as more of this one.
  /// `fresh` is the line as a game of its own.
  bool continues(std::string_view line, const Draft<R>& fresh, bool after_gap) {
    if (restarts(line)) return false;
    if (!fresh.begun()) return true;
    const auto move_number = leading_move_number(line);
    if (move_number > 1U && game_.expects(*move_number)) return true;
    if (game_.failed()) return move_number > 1U || (wrapped_ && !after_gap && fresh.failed());
    const bool one_move_a_line = game_.plies() == 1 && fresh.plies() <= 1;
    const bool likely = game_.plies() == 0 || (!after_gap && (wrapped_ || one_move_a_line));
    if (!likely && !fresh.failed()) return false;
    const std::size_t played = game_.would_play(line);
    return played > fresh.plies() || (likely && played == fresh.plies());
  }

  bool resembles_move(std::string_view word) const {
    return blank_.replayer().resembles_move(trim(word, punctuation));
  }

  bool mentions_move(std::string_view line) const {
    return std::ranges::any_of(words(line), [&](const std::string& word) {
      return resembles_move(word) || result_named(word);
    });
  }

  /// Judged by its opening words, so that the cost does not grow with the line.
  bool is_title(std::string_view line) const {
    int prose = 0;
    int moves = 0;
    for (const std::string& word : words(line.substr(0, 200))) {
      if (resembles_move(word)) {
        if (prose == 0) return false;
        ++moves;
      } else if (opens_with_letters(word)) {
        ++prose;
      }
    }
    return prose > 0 && prose >= moves;
  }

  static bool opens_with_letters(std::string_view word) {
    return is_prose(skip(word, punctuation).substr(0, 3));
  }

  /// "Game 2: f5 d6" without its "Game 2:".
  std::string_view without_label(std::string_view line) const {
    const std::size_t colon = line.substr(0, 100).find(": ");
    if (colon == std::string_view::npos || !is_title(line.substr(0, colon))) return line;
    const std::string_view rest = skip(line.substr(colon), ": ");
    return leading_move_number(rest) == 1U || resembles_move(first_word(rest)) ? rest : line;
  }

  Draft<R> blank_;
  Draft<R> game_;
  const RecordSink& sink_;
  std::size_t given_ = 0;
  int line_breaks_ = 0;   ///< Since the last text.
  bool wrapped_ = false;  ///< The game's moves have gone on over a line break.
};

}  // namespace detail

/// Gives each game in `text`, which comes from decode_text, to the sink. A game that cannot be
/// read is given too, with its error.
template <Replayer R>
void read_games(std::string_view text, const R& replayer, const Dialect& dialect,
                const RecordSink& sink) {
  detail::Reader<R>(replayer, dialect, sink).read(text);
}

/// Takes a tag out of the record, in whatever case its name is written.
inline std::optional<std::string> take_tag(Record& record, std::string_view name) {
  std::optional<std::string> value;
  std::erase_if(record.tags, [&](const auto& tag) {
    if (lower(tag.first) != lower(name)) return false;
    value = tag.second;
    return true;
  });
  return value;
}

}  // namespace parlor::records
