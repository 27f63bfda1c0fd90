// A text as tags, notes and lines of words, with a view of those to come.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "parlor/records/detail/cutter.hpp"
#include "parlor/records/detail/outline.hpp"
#include "parlor/records/detail/sheet.hpp"
#include "parlor/records/lexer.hpp"

namespace parlor::records::detail {

/// A token. One of text has been cut into words, and has at least one.
struct Passage {
  Token token;  ///< Its `line_breaks` are those since the last words.
  std::shared_ptr<const std::string> line{};
  std::string_view text{};  ///< The line from the first of its words on.
  std::vector<Word> words{};
  Outline outline{};
  bool from_rows = false;              ///< It is a board that was written a row to a line.
  std::optional<std::string> doubt{};  ///< About the cells of a table's row.

  bool opens_line() const { return !words.empty() && token.line_breaks > 0; }
  bool after_gap() const { return token.line_breaks > 1; }
  /// Whether it opens the line straight under the one before.
  bool adjoins() const { return opens_line() && !after_gap(); }
};

class Passages {
 public:
  /// `text` comes from decode_text. It and `looks` outlive this.
  Passages(std::string_view text, const Looks& looks)
      : lexer_(text), looks_(looks), score_column_(has_score_column(text)) {}

  /// The passage that many after the present one, valid until it is passed; null beyond the end.
  Passage* peek(std::size_t ahead = 0) {
    while (waiting_.size() <= ahead) {
      if (!fetch()) return nullptr;
    }
    return &waiting_[ahead];
  }

  void pass() { waiting_.pop_front(); }

 private:
  bool fetch() {
    if (uncut_.empty()) {
      std::optional<Token> token = next_token();
      if (!token) return false;
      line_breaks_ = std::max(line_breaks_, token->line_breaks);
      if (token->kind != Token::Kind::text) {
        waiting_.push_back({std::move(*token)});
        return true;
      }
      if (token->line_breaks > 0) doubt_ = sheet_.tidy(token->ahead, token->text);
      from_rows_ = token->line_breaks > 0 && gather_board(token->text);
      line_ = std::make_shared<const std::string>(std::move(token->text));
      uncut_ = *line_;
    }
    Cutter cutter(uncut_, looks_);
    Passage passage{{.line_breaks = line_breaks_}, line_, uncut_, cutter.cut(), {}, from_rows_};
    uncut_ = cutter.rest();
    if (passage.words.empty()) return true;
    passage.doubt = std::exchange(doubt_, {});
    settle(passage.words, looks_, score_column_);
    if (std::exchange(line_breaks_, 0) > 0) passage.outline = outline_of(passage.words);
    waiting_.push_back(std::move(passage));
    return true;
  }

  std::optional<Token> next_token() {
    if (put_back_.empty()) return lexer_.next();
    Token token = std::move(put_back_.front());
    put_back_.pop_front();
    return token;
  }

  /// The text of the next line, if it is straight below. It stays to be read.
  const std::string* line_below() {
    if (put_back_.empty()) {
      if (auto token = lexer_.next()) put_back_.push_back(std::move(*token));
    }
    const bool there = !put_back_.empty() && put_back_[0].kind == Token::Kind::text &&
                       put_back_[0].line_breaks == 1;
    return there ? &put_back_[0].text : nullptr;
  }

  std::optional<std::string> row_in(std::string_view line) const {
    auto cells = cells_of_row(line);
    return cells && looks_.moves_in(line) == 0 ? cells : std::nullopt;
  }

  /// If a board begins on the line, makes it the board's cells and the side to move, which may
  /// stand above or below them. False if the board was on one line anyway, or there is none.
  bool gather_board(std::string& line) {
    constexpr std::size_t longest_caption = 24;
    constexpr std::size_t widest = 20;
    std::optional<std::string> cells = row_in(line);
    std::string turn;
    if (!cells) {
      const std::string* below = line.size() <= longest_caption ? line_below() : nullptr;
      if (below != nullptr) cells = row_in(*below);
      if (!cells) return false;
      if (line.find(" to ") == std::string::npos || !tells_turn(line, looks_)) return false;
      turn = line;
      put_back_.pop_front();
    }
    std::size_t rows = 1;
    for (const std::string* below = line_below(); below != nullptr; below = line_below()) {
      const auto more = row_in(*below);
      // A line with a whole board on it is no row, and nor is a ruler of another width.
      const bool is_row = more && more->size() < widest && cells->size() < rows * widest &&
                          (more->size() * rows == cells->size() || !skip(*more, "-").empty());
      if (!is_row && !is_border(*below) && !(rows > 1 && names_columns(*below))) break;
      if (is_row) cells->append(*more);
      rows += is_row ? 1 : 0;
      put_back_.pop_front();
    }
    if (rows == 1 && turn.empty() && !is_whole_board(line)) return false;
    const std::string* below = turn.empty() && board_length(*cells) > 0 ? line_below() : nullptr;
    if (below != nullptr && tells_turn(*below, looks_)) {
      turn = *below;
      put_back_.pop_front();
    }
    line = *cells + ' ' + turn;
    return rows > 1;
  }

  static bool is_whole_board(std::string_view line) {
    return board_length(trim(line)) == trim(line).size();
  }

  /// "A B C D E F G H".
  static bool names_columns(std::string_view line) {
    const std::string letters = join(words(lower(line.substr(0, Looks::horizon))), "");
    return letters.size() > 2 && std::string_view("abcdefghijklmnop").starts_with(letters);
  }

  Lexer lexer_;
  const Looks& looks_;
  bool score_column_;
  Sheet sheet_{looks_};
  std::optional<std::string> doubt_;
  std::deque<Token> put_back_;
  std::deque<Passage> waiting_;
  std::shared_ptr<const std::string> line_;
  std::string_view uncut_;  ///< Of `line_`.
  bool from_rows_ = false;
  int line_breaks_ = 0;
};

}  // namespace parlor::records::detail
