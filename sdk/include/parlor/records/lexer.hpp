// Cuts a text in the manner of PGN into tags, comments, variations and the text between them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "parlor/record.hpp"
#include "parlor/records/encoding.hpp"
#include "parlor/records/wording.hpp"

namespace parlor::records {

struct Token {
  enum class Kind : std::uint8_t {
    tag,        ///< [name "text"]
    comment,    ///< {text}, or % text after something else on its line.
    variation,  ///< (text), as it was written.
    text,       ///< Whatever else stands on one line, in plain typography.
    fault,      ///< The text says what is wrong.
  };

  Kind kind = Kind::text;
  std::string text{};
  std::string_view name{};
  int line_breaks = 0;  ///< Since the token before: two make a blank line.
  std::string_view
      ahead{};  ///< If it opens a line: the text as written, from that line's start on.
};

/// Whether the text begins with what a spreadsheet writes for a formula that failed.
inline bool is_cell_error(std::string_view text) {
  const auto errors = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"};
  return std::ranges::any_of(errors, [&](const char* error) { return text.starts_with(error); });
}

/// Takes time in proportion to the text, whatever it holds. A bracket left open costs only the
/// game that it is in.
class Lexer {
 public:
  /// `text` comes from decode_text, and outlives the lexer and its tokens.
  explicit Lexer(std::string_view text)
      : text_(text), last_brace_(text.rfind('}') + 1), last_parenthesis_(text.rfind(')') + 1) {}

  std::optional<Token> next() {
    const int line_breaks = skip_space();
    if (at_ >= text_.size()) return std::nullopt;
    const std::size_t line_start = line_breaks > 0 ? text_.rfind('\n', at_) + 1 : text_.size();
    Token token = text_[at_] == '{'   ? comment()
                  : text_[at_] == '%' ? remark()
                  : text_[at_] == '(' ? variation()
                  : opens_tag(at_)    ? tag()
                                      : running_text();
    token.line_breaks = line_breaks;
    token.ahead = text_.substr(line_start);
    return token;
  }

 private:
  /// The length of the quotation mark that stands there, or 0.
  std::size_t quote_at(std::size_t at) const {
    for (const std::string_view mark : {"\"", "'", "“", "”", "„"}) {
      if (text_.substr(at).starts_with(mark)) return mark.size();
    }
    return 0;
  }

  std::size_t past_blanks(std::size_t at) const {
    return std::min(text_.find_first_not_of(" \t", at), text_.size());
  }

  std::size_t past_name(std::size_t at) const {
    while (at < text_.size() && is_name_part(text_[at])) ++at;
    return at;
  }

  std::size_t line_end() const { return std::min(text_.find('\n', at_), text_.size()); }

  /// "#12" numbers a game.
  static bool is_escaped(std::string_view line) {
    if (line[0] == '#') return leading_digits(line.substr(1, 1)).empty() && !is_cell_error(line);
    return line[0] == '%' || line.starts_with("//");
  }

  /// Also skips the lines that begin with %, # or //. Returns the line breaks, up to two.
  int skip_space() {
    int line_breaks = at_ == 0 ? 1 : 0;
    while ((at_ = past_blanks(at_)) < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (rest[0] == '\n') {
        line_breaks = std::min(line_breaks + 1, 2);
        ++at_;
      } else if (line_breaks > 0 && is_escaped(rest)) {
        at_ = line_end() + 1;
      } else {
        break;
      }
    }
    return line_breaks;
  }

  bool opens_tag(std::size_t at) const {
    if (at >= text_.size() || text_[at] != '[') return false;
    const std::size_t name = past_blanks(at + 1);
    return past_name(name) > name && quote_at(past_blanks(past_name(name))) > 0;
  }

  /// Whether another game's tags begin after the line break there.
  bool heading_follows(std::size_t at) const {
    if (text_[at] != '\n' || !opens_tag(at + 1)) return false;
    return text_[at - 1] == '\n' || lower(text_.substr(at + 2, 5)) == "event";
  }

  /// The value ends at a quotation mark before a bracket, since people leave inner ones bare.
  Token tag() {
    const std::size_t name = past_blanks(at_ + 1);
    const std::size_t opening = past_blanks(past_name(name));
    const std::size_t from = opening + quote_at(opening);
    const auto made = [&](std::string_view value) {
      return Token{Token::Kind::tag, unescape(value, "\\\""),
                   text_.substr(name, past_name(name) - name)};
    };
    for (at_ = from; at_ < text_.size() && text_[at_] != '\n'; ++at_) {
      if (text_.substr(at_, 2) == "\\\\" || text_.substr(at_, 2) == "\\\"") {
        ++at_;
      } else if (quote_at(at_) > 0 && (text_[opening] != '"' || text_[at_] == '"')) {
        const std::size_t bracket = past_blanks(at_ + quote_at(at_));
        if (text_.substr(bracket, 1) != "]") continue;
        const std::string_view value = text_.substr(from, at_ - from);
        at_ = bracket + 1;
        // Tags that were copied out of JSON have their line breaks spelled out.
        if (text_.substr(at_, 2) == "\\n" && opens_tag(at_ + 2)) at_ += 2;
        return made(value);
      }
    }
    return made(trim(text_.substr(from, at_ - from), " \t\"]"));
  }

  /// Where the search for a closing bracket gives up: with none left, at the end of the line.
  bool gives_up(std::size_t last_closing) const {
    if (at_ >= text_.size() || heading_follows(at_)) return true;
    return text_[at_] == '\n' && at_ >= last_closing;
  }

  /// Moves from an opening brace to the closing one.
  bool find_brace() {
    while (!gives_up(last_brace_) && text_[at_] != '}') ++at_;
    return text_.substr(at_, 1) == "}";
  }

  Token comment() {
    const std::size_t from = at_ + 1;
    if (!find_brace()) return {Token::Kind::fault, phrase("A comment is not closed with }.")};
    return {Token::Kind::comment, unescape(text_.substr(from, at_++ - from))};
  }

  Token remark() {
    const std::size_t from = at_ + 1;
    at_ = line_end();
    return {Token::Kind::comment, std::string(trim(text_.substr(from, at_ - from)))};
  }

  /// "(?)" is a mark, and so is text.
  Token variation() {
    const std::size_t from = at_ + 1;
    int depth = 0;
    int deepest = 0;
    for (; !gives_up(last_parenthesis_); ++at_) {
      if (text_[at_] == '{' && !find_brace()) break;
      if (text_[at_] == '(') deepest = std::max(deepest, ++depth);
      if (text_[at_] == ')' && --depth == 0) break;
    }
    if (depth == 0) ++at_;
    if (deepest > record_limits::nesting) {
      return {Token::Kind::fault, nested_too_deeply()};
    }
    if (depth > 0) return {Token::Kind::fault, phrase("A variation is not closed with ).")};
    const std::string_view inside = text_.substr(from, at_ - 1 - from);
    const bool is_mark = !inside.empty() && skip(inside, "!?").empty();
    return {is_mark ? Token::Kind::text : Token::Kind::variation, std::string(inside)};
  }

  /// A bracket that opens no tag, or a per cent sign after a word.
  bool is_inside_text() const {
    if (text_.substr(at_, 1) == "%") return text_[at_ - 1] != ' ' && text_[at_ - 1] != '\t';
    return text_.substr(at_, 1) == "[" && !opens_tag(at_);
  }

  Token running_text() {
    const std::size_t from = at_;
    do {
      at_ = std::min(text_.find_first_of("\n{([%", at_ + 1), text_.size());
    } while (is_inside_text());
    return {Token::Kind::text, plain_typography(text_.substr(from, at_ - from))};
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t last_brace_;        ///< Just past the last }, or 0.
  std::size_t last_parenthesis_;  ///< Just past the last ), or 0.
};

}  // namespace parlor::records
