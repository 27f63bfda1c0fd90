// Reads games written in the manner of PGN, or as bare moves, and finds where each one ends.
//
// The stages, each of which knows only those above it:
//
//   lexer, wording               tags, notes, and text in plain typography
//   detail/sheet                 a spreadsheet's rows, by the columns that they stand in
//   detail/cutter, neighbours    what each word is, by its looks and then by its company
//   detail/outline, rows         what each line is, by its words and then by the lines about it
//   detail/playback, boundaries  the rules choose between readings: of a word, and of a line
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/record.hpp"
#include "parlor/records/detail/boundaries.hpp"
#include "parlor/records/detail/rows.hpp"
#include "parlor/records/draft.hpp"
#include "parlor/records/lexer.hpp"

namespace parlor::records {
namespace detail {

template <Replayer R>
class Reader {
 public:
  Reader(std::string_view text, const R& replayer, const Dialect& dialect, const RecordSink& sink)
      : judge_(replayer),
        looks_(looks_of(judge_, dialect)),
        passages_(text, looks_),
        blank_(replayer, dialect),
        game_(blank_),
        sink_(sink) {}

  void read() {
    for (; !is_full() && passages_.peek() != nullptr; passages_.pass()) add(*passages_.peek());
    if (is_full()) return;
    voice_doubts();
    go_on_to(blank_);
  }

 private:
  using Kind = Word::Kind;

  /// One game too many is given, so that whoever counts them can tell.
  bool is_full() const { return given_ > record_limits::games; }

  /// After a blank line, any tag that stands a second time follows a record without moves.
  bool opens_game(const Token& tag) const {
    const auto is_it = [&](const auto& earlier) { return earlier.first == tag.name; };
    return game_.is_past(tag.name) || !game_.tagged() ||
           (tag.line_breaks > 1 && std::ranges::any_of(game_.record().tags, is_it));
  }

  void add(Passage& passage) {
    Token& token = passage.token;
    switch (token.kind) {
      case Token::Kind::tag:
        if (opens_game(token)) begin_game(blank_);
        return game_.add_tag(token.name, std::move(token.text));
      case Token::Kind::comment: return game_.add_note(Note::Kind::comment, std::move(token.text));
      case Token::Kind::variation:
        return game_.add_note(Note::Kind::variation, std::move(token.text));
      case Token::Kind::fault:
        if (game_.closed()) begin_game(blank_);
        return game_.fail(token.text);
      case Token::Kind::text: return add_words(passage);
    }
  }

  void go_on_to(Draft<R> next) {
    Draft<R> done = std::exchange(game_, std::move(next));
    if (!done.begun()) return;
    ++given_;
    sink_(std::move(done).finish());
  }

  void begin_game(Draft<R> next) {
    go_on_to(std::move(next));
    boundaries_.begin_game();
    voice_doubts();
  }

  /// A doubt about a line that is no part of a game is voiced with the next game, or the last.
  void doubt(std::optional<std::string> warning) {
    if (warning && doubts_.size() < record_limits::warnings) doubts_.push_back(std::move(*warning));
  }

  void voice_doubts() {
    for (std::string& warning : std::exchange(doubts_, {})) game_.warn(std::move(warning));
  }

  void add_words(Passage& passage) {
    if (after_heading_ && !passage.opens_line()) {
      // As the rest of "Ann (1500) f5d6c3".
      passage.token.line_breaks = 1;
      passage.outline = outline_of(passage.words);
    }
    std::span<const Word> rest = passage.words;
    if (passage.opens_line()) {
      rest = read_line(passage);
    } else if (!game_.closed()) {
      rest = game_.read(rest, passage.text);
    }
    while (!rest.empty() && !is_full()) rest = read_after_result(rest, passage.text);
  }

  /// After a result, the same line may hold a remark or another game.
  std::span<const Word> read_after_result(std::span<const Word> words, std::string_view line) {
    const Outline outline = outline_of(words);
    if (outline.kind != Outline::Kind::movetext) {
      skip_heading(words);
      return {};
    }
    if (outline.moves == 0 && words[0].is(Kind::result)) return words.subspan(1);
    begin_game(blank_);
    return game_.read(words.subspan(outline.first), line);
  }

  /// Returns what follows a result on the line.
  std::span<const Word> read_line(Passage& line) {
    if (has_odd_words(line.words)) {
      if (const auto rest = read_position(line, stretches_of(line.text, line.words))) return *rest;
      if (const Word* position = position_like(line.words)) return refuse_position(line, *position);
    }
    doubt(std::move(line.doubt));
    doubt(rows_.settle_line());
    if (line.outline.kind == Outline::Kind::heading || line.outline.labelled()) {
      if (opens_with_rare_move(line)) line.outline = {.kind = Outline::Kind::movetext, .moves = 1};
    }
    if (line.outline.kind == Outline::Kind::heading) return read_heading(line);
    return read_movetext(line);
  }

  /// A game that lists its moves, and does not say what they look like, may know a word that
  /// passed for prose.
  bool opens_with_rare_move(const Passage& line) {
    const Word& word = line.words[0];
    if (!game_.begun() || game_.closed() || !word.is(Kind::prose, Kind::unknown)) return false;
    if (word.text.ends_with(':') || is_counted(word.text)) return false;
    bool plays = false;
    game_.try_out([&] {
      const std::size_t before = game_.plies();
      game_.read({&word, 1}, word.text);
      plays = !game_.failed() && game_.plies() > before;
    });
    return plays;
  }

  std::span<const Word> read_heading(const Passage& line) {
    if (line.words.size() == 1 && !is_counted(line.words[0].text)) {
      if (const auto rest = read_whole_as_position(line)) return *rest;
    }
    if (!game_.tagged() || game_.closed()) {
      skip_heading(line.words);
      return {};
    }
    const auto plays_a_part = [&](const Word& word) {
      const bool is_move = word.is(Kind::moves) || word.rival == Kind::mistyped;
      return word.is(Kind::result) || (is_move && game_.plies() > 0);
    };
    if (std::ranges::any_of(line.words, plays_a_part)) return game_.read(line.words, line.text);
    doubt_heading(line.words);
    voice_doubts();
    game_.add_note(Note::Kind::comment, std::string(trim(line.text)));
    return {};
  }

  void skip_heading(std::span<const Word> words) {
    after_heading_ = true;
    doubt_heading(words);
  }

  /// A number in a title is usual, but anything more like a move is not passed over in silence.
  void doubt_heading(std::span<const Word> words) {
    const auto is_suspect = [](const Word& word) {
      const bool is_move = word.is(Kind::moves, Kind::mistyped) || word.rival == Kind::moves;
      return word.rival == Kind::mistyped || (is_move && (!word.is_terse() || word.moves > 2));
    };
    const auto suspect = std::ranges::find_if(words, is_suspect);
    if (suspect == words.end()) return;
    doubt(phrase("{text} was read as a title, but {word} in it could be a move.",
                 arg<"text">(quote(text_of(words.front(), words.back()))),
                 arg<"word">(quote(suspect->text))));
  }

  std::span<const Word> read_movetext(const Passage& line) {
    if (game_.tagged() && Boundaries<R>::may_go_on(line, game_)) {
      voice_doubts();
      return game_.read(line.words, line.text);
    }
    Draft<R> fresh = blank_;
    keep_label(line, fresh);
    const std::span<const Word> rest = fresh.read(game_in(line), line.text);
    if (fresh.failed() || fresh.plies() == 0) {
      if (const auto after = read_whole_as_position(line)) return *after;
    }
    auto [joined, warning] = boundaries_.judge(game_, fresh, std::exchange(after_heading_, false));
    doubt(std::move(warning));
    doubt_label(std::span(line.words).first(line.outline.first));
    if (joined) {
      voice_doubts();
      keep_label(line, game_);
      return game_.read(movetext_of(line), line.text);
    }
    if (!fresh.begun()) {
      // A stray result or date.
      for (const std::string& stray : fresh.record().warnings) doubt(stray);
      return rest;
    }
    if (!game_.begun()) fresh.inherit_notes(game_);
    go_on_to(std::move(fresh));
    doubt(boundaries_.doubt_row_number(line));
    voice_doubts();
    return rest;
  }

  /// A name before the moves is kept as a comment, but not "Game 2:" or the mover's.
  static void keep_label(const Passage& line, Draft<R>& game) {
    if (!line.outline.labelled() || line.outline.names_side) return;
    const Word& last = line.words[line.outline.first - 1];
    if (last.is(Kind::move_number) || last.text.ends_with(':')) return;
    game.add_note(Note::Kind::comment, std::string(text_of(line.words[0], last)));
  }

  void doubt_label(std::span<const Word> label) {
    for (const Word& word : label) {
      if (word.is(Kind::moves, Kind::mistyped) || (word.rival == Kind::moves && word.moves > 2)) {
        doubt(doubt_about(word.text, phrase("part of a label"), phrase("a move")));
      }
    }
  }

  /// Some positions look like moves or like a word.
  std::optional<std::span<const Word>> read_whole_as_position(const Passage& line) {
    if (line.words[0].is(Kind::result) && line.words.size() == 1) return std::nullopt;
    const std::size_t label = line.outline.kind == Outline::Kind::movetext ? line.outline.first : 0;
    const std::string_view text =
        line.text.substr(label > 0 ? line.words[label - 1].end() - line.text.data() : 0);
    const std::string_view position = trim(text.substr(0, text.find(';')));
    // Moves before a semicolon are a column, unless a remark follows.
    const bool is_column = position != trim(text) && !line.words.back().text.starts_with(';') &&
                           line.words[label].is(Kind::moves, Kind::move_number);
    if (is_column) return std::nullopt;
    return read_position(line, {{position, {}}});
  }

  /// Whether a position here would be that of the game whose tags stand above.
  bool awaits_position() const {
    return game_.tagged() && !game_.started() && game_.record().position.empty();
  }

  /// Starts from the first stretch that the rules take for a position, and reads the moves after
  /// it.
  std::optional<std::span<const Word>> read_position(const Passage& line,
                                                     const std::vector<Stretch>& stretches) {
    const bool own = awaits_position();
    std::optional<Draft<R>> placed = own ? std::nullopt : std::optional(blank_);
    const auto fits = [&](const Stretch& stretch) {
      return !stretch.text.empty() && (own ? game_ : *placed).place(stretch.text);
    };
    const auto stretch = std::ranges::find_if(stretches, fits);
    if (stretch == stretches.end()) return std::nullopt;
    const bool drawn_again = line.from_rows && game_.started() && !game_.closed() &&
                             game_.plies() == 0 && !own &&
                             game_.record().position == placed->record().position;
    if (!own && !drawn_again) begin_game(std::move(*placed));
    after_heading_ = false;
    const std::string_view rest(stretch->text.data() + stretch->text.size(),
                                line.text.data() + line.text.size());
    if (!skip(rest, " ").starts_with(';')) return game_.read(stretch->after, line.text);
    const std::string_view remark = trim(rest, "; ");
    if (!remark.empty()) game_.add_note(Note::Kind::comment, std::string(remark));
    return std::span<const Word>();
  }

  std::span<const Word> refuse_position(const Passage& line, const Word& first) {
    if (!awaits_position()) begin_game(blank_);
    after_heading_ = false;
    const auto from = std::span(line.words).subspan(&first - line.words.data());
    const auto moves = std::ranges::find_if(from, [](const Word& word) {
      return word.is(Kind::moves, Kind::move_number) || word.text.starts_with(';');
    });
    game_.insist_on(text_of(first, *std::prev(moves)));
    return game_.read({moves, from.end()}, line.text);
  }

  R judge_;  ///< Of looks.
  Looks looks_;
  Passages passages_;
  Draft<R> blank_;
  Draft<R> game_;
  Rows rows_{passages_};
  Boundaries<R> boundaries_{passages_, blank_};
  const RecordSink& sink_;
  std::vector<std::string> doubts_;
  std::size_t given_ = 0;
  bool after_heading_ = false;
};

}  // namespace detail

/// Gives each game in `text`, which comes from decode_text, to the sink. A game that cannot be
/// read is given too, with its error. It stops at the first game beyond `record_limits::games`.
template <Replayer R>
void read_games(std::string_view text, const R& replayer, const Dialect& dialect,
                const RecordSink& sink) {
  detail::Reader<R>(text, replayer, dialect, sink).read();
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
