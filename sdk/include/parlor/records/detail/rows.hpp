// What the lines about a line tell of it: tables, numbered lists, and one move to a line.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "parlor/records/detail/passages.hpp"
#include "parlor/records/detail/playback.hpp"

namespace parlor::records::detail {

/// Settles the lines whose words leave it open what they are. It sees each line once, in order,
/// and judges by looks alone.
class Rows {
 public:
  explicit Rows(Passages& passages) : passages_(passages) {}

  /// Settles the present passage, which opens a line. Gives a warning if the lines about it leave a
  /// doubt.
  std::optional<std::string> settle_line() {
    Passage& line = *passages_.peek();
    if (line.after_gap()) {
      above_ = {.number = above_.number};
      header_columns_ = 0;
    }
    std::optional<std::string> doubt = settle_row_number(line);
    if (!doubt) doubt = settle_one_move(line);
    if (!doubt) doubt = settle_short_opening(line);
    if (!doubt) doubt = settle_spelled_word(line);
    if (!doubt && counts_within(line))
      // TRANSLATORS: As in: "1 7 6" was read as moves.
      doubt = doubt_about(trim(line.text), phrase("moves"), phrase("numbered pairs of moves"));
    settle_lone_number(line);
    const Outline& outline = line.outline;
    const bool is_movetext = outline.kind == Outline::Kind::movetext;
    const bool is_header = !is_movetext && names_columns(line);
    if (is_header) header_columns_ = line.words.size();
    above_ = {.number = line.words[0].is(Kind::move_number)
                            ? std::optional(value_of_number(line.words[0]))
                            : (is_movetext ? std::nullopt : above_.number),
              .is_header = is_header,
              .moves = is_movetext ? outline.moves : 0,
              .transcript = is_movetext && line.words[outline.first].is_transcript()};
    return doubt;
  }

 private:
  using Kind = Word::Kind;

  struct Above {
    std::optional<std::size_t> number;
    bool is_header = false;
    std::size_t moves = 0;
    bool transcript = false;
  };

  const Passage* below() {
    const Passage* line = passages_.peek(1);
    return line != nullptr && line->adjoins() ? line : nullptr;
  }

  /// "Move,Yellow,Red".
  static bool names_columns(const Passage& line) {
    return line.words.size() >= 2 && is_counted(line.words[0].text) &&
           std::ranges::all_of(line.words, [](const Word& word) { return is_prose(word.text); });
  }

  /// The number without a mark that opens the line, if moves follow it.
  static std::optional<std::size_t> bare_number(const Passage* line) {
    if (line == nullptr || !line->opens_line() || line->words.size() < 2) return std::nullopt;
    const Word& first = line->words[0];
    const bool moves_follow =
        std::any_of(line->words.begin() + 1, line->words.end(), [](auto& word) {
          return word.is(Kind::moves, Kind::mistyped) || word.rival == Kind::moves;
        });
    if (!moves_follow || !first.is_digits() || first.touches(line->words[1])) return std::nullopt;
    return number<std::size_t>(first.text);
  }

  /// A row of a table has a move of each side, or one game as a single word.
  static bool fits_table(const Passage& line) {
    const auto rest = std::span(line.words).subspan(1);
    return std::ranges::count(rest, Kind::moves, &Word::kind) <= 2;
  }

  static void make_row_number(Passage& line) {
    line.words[0] = {line.words[0].text, Kind::move_number};
    if (line.words.back().rival == Kind::score && line.words.size() == 2)
      line.words[1].rival.reset();
    line.outline = outline_of(line.words);
  }

  /// Where moves are digits, only their counting up tells row numbers from moves.
  std::optional<std::string> settle_row_number(Passage& line) {
    const auto number = bare_number(&line);
    if (!number) return std::nullopt;
    const Word first = line.words[0];
    if (in_table_ && above_.number && *number == *above_.number + 1) {
      make_row_number(line);
      return std::nullopt;
    }
    if (*number > 1 && first.is_terse() && line.words.size() == header_columns_) {
      in_table_ = true;
      make_row_number(line);
      return doubt_about(first.text, phrase("a row number out of order"), phrase("a move"));
    }
    const bool had_table = std::exchange(in_table_, false);
    std::size_t rows = 1;
    while (rows < 3 && *number <= 1 && bare_number(passages_.peek(rows)) == *number + rows) ++rows;
    const bool headed = *number <= 1 && (above_.is_header || (had_table && fits_table(line)));
    const bool fits = fits_table(line) && (rows == 1 || fits_table(*passages_.peek(1)));
    in_table_ = headed || rows == 3 || (rows == 2 && fits);
    if (in_table_) make_row_number(line);
    if (!first.is(Kind::moves) || headed || (rows == 3 && fits)) return std::nullopt;
    if (in_table_) return doubt_about(first.text, phrase("a row number"), phrase("a move"));
    const bool before_game = line.words.size() == 2 && first.moves <= 2 && line.words[1].moves > 3;
    if (rows == 1 && !before_game) return std::nullopt;
    return doubt_about(first.text, phrase("a move"), phrase("a row number"));
  }

  /// "Ann e6" is a move above "Bob d6", and "4 then" below "3".
  std::optional<std::string> settle_one_move(Passage& line) {
    Outline& outline = line.outline;
    if (outline.kind != Outline::Kind::one_move) return std::nullopt;
    const Passage* next = below();
    const bool named = outline.labelled();
    const bool pairs_with_next = next != nullptr && next->outline.moves == 1 &&
                                 (named ? next->outline.kind == Outline::Kind::one_move &&
                                              next->words[0].text != line.words[0].text
                                        : next->outline.kind != Outline::Kind::heading &&
                                              !next->outline.number && !next->outline.names_side);
    const bool goes_on = above_.moves == 1;
    const bool may_be_wrapped = !named && above_.moves > 1 && !above_.transcript;
    if (!goes_on && !may_be_wrapped && !pairs_with_next) {
      outline.kind = Outline::Kind::heading;
      return std::nullopt;
    }
    Word& move = line.words[outline.first];
    const auto prose = std::ranges::count_if(line.words, std::mem_fn(&Word::is_words));
    if (!named && !goes_on && prose > 2) {
      outline.kind = Outline::Kind::heading;
      return doubt_about(line.text, phrase("a title"), phrase("a move and a remark"));
    }
    move = {move.text, Kind::moves, 1};
    outline.kind = Outline::Kind::movetext;
    outline.names_side = named;
    if (named || goes_on) return std::nullopt;
    return doubt_about(line.text, phrase("a move and a remark"), phrase("a title"));
  }

  /// "11-15 openings" or "365 days of play", as the first line above a game.
  std::optional<std::string> settle_short_opening(Passage& line) {
    const Word& first = line.words[0];
    if (above_.moves > 0 || line.outline.kind != Outline::Kind::movetext ||
        !first.is(Kind::moves) || line.outline.moves != first.moves ||
        !neighbour(line.words, 0, 1).is(Kind::prose)) {
      return std::nullopt;
    }
    const Passage* next = passages_.peek(1);
    if (next == nullptr || !next->opens_line() || next->outline.moves < 2 ||
        neighbour(next->words, 0, 1).is_words())
      return std::nullopt;
    if (first.moves == 1)
      return doubt_about(trim(line.text), phrase("a move and a remark"), phrase("a title"));
    if (first.moves == 3 && first.is_digits()) line.outline = {};
    return std::nullopt;
  }

  /// "1 7 6 2 5 5 3 6", where moves are digits.
  static bool counts_within(const Passage& line) {
    const std::vector<Word>& words = line.words;
    for (std::size_t at = 0; at < words.size(); at += 3) {
      if (!words[at].is(Kind::moves) || number<std::size_t>(words[at].text) != at / 3 + 1)
        return false;
    }
    return words.size() >= 8;
  }

  /// "2." on a line of its own is no move if "1." was there before it.
  void settle_lone_number(Passage& line) {
    const auto is_lone_number = [](const Passage* other) {
      return other != nullptr && other->words.size() == 1 && other->words[0].is(Kind::move_number);
    };
    if (!is_lone_number(&line) || is_lone_number(below())) return;
    const std::size_t value = value_of_number(line.words[0]);
    if (value != 1 && value != lone_number_ + 1) return;
    lone_number_ = value;
    line.words[0].moves = 0;
  }

  /// Where moves are letters, "cafe" above moves in digits is a title.
  std::optional<std::string> settle_spelled_word(Passage& line) {
    const Word& word = line.words[0];
    if (line.words.size() > 1 || !word.is_terse() || !word.is_letters()) return std::nullopt;
    const auto vowels = std::ranges::count_if(lower(word.text), [](char c) {
      return opens_with({&c, 1}, "aeiou");
    });
    const Passage* next = passages_.peek(1);
    if (word.moves < 2 || word.moves > 7 || 3 * static_cast<std::size_t>(vowels) < word.moves ||
        next == nullptr || !next->opens_line() || !next->words.back().is(Kind::moves) ||
        !next->words.back().is_digits()) {
      return std::nullopt;
    }
    line.words[0].kind = Kind::remark;
    line.outline = {};
    return doubt_about(word.text, phrase("a title"), phrase("a game"));
  }

  Passages& passages_;
  Above above_;
  std::size_t header_columns_ = 0;  ///< Of this paragraph's table.
  std::size_t lone_number_ = 0;
  bool in_table_ = false;
};

}  // namespace parlor::records::detail
