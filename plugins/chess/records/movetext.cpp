#include "records/movetext.hpp"

#include <parlor/records/lexer.hpp>

#include "notation/move_names.hpp"
#include "notation/move_reader.hpp"
#include "records/marks.hpp"
#include "records/terms.hpp"

namespace chess {

using parlor::phrase;

void Movetext::add_move(Move move) { add_ply(san_name(now_, move), now_.after(move)); }

void Movetext::add_comment(std::string_view comment) {
  const std::string line = flowed(comment);
  if (line.empty()) return;
  if (const auto mark = mark_number(line); mark && after_move_ && mark_text(*mark) == line) {
    return add_mark(*mark);
  }
  add_word('{' + parlor::records::escape(line, "}") + '}');
  after_move_ = false;
}

void Movetext::add_variation(std::string_view variation) {
  const auto rewritten = before_ ? rewrite(*before_, variation, marks_) : parlor::Refusal{};
  if (!rewritten) return add_comment(as_comment(variation));
  add_word('(' + *rewritten + ')');
  after_move_ = false;
}

parlor::Result<std::string> Movetext::rewrite(const Position& start, std::string_view variation,
                                              Marks marks) {
  using Token = parlor::records::Token;
  Movetext line(start, marks);
  parlor::records::Lexer lexer(variation);
  while (const auto token = lexer.next()) {
    switch (token->kind) {
      case Token::Kind::comment: line.add_comment(token->text); break;
      case Token::Kind::variation: line.add_variation(token->text); break;
      case Token::Kind::text:
        if (auto refusal = line.add_terms(token->text)) return *refusal;
        break;
      // TRANSLATORS: "It" is a variation in a record, here and in "It holds no move."
      case Token::Kind::tag: return parlor::Refusal{phrase("It has a tag in it.")};
      case Token::Kind::fault: return parlor::Refusal{token->text};
    }
  }
  if (!line.has_moves()) return parlor::Refusal{phrase("It holds no move.")};
  return line.text();
}

std::optional<parlor::Refusal> Movetext::add_terms(std::string_view terms) {
  while (const auto term = take_term(terms)) {
    switch (term->type) {
      case Term::Type::number: break;
      case Term::Type::move: {
        const auto move = find_move(now_, term->text);
        if (!move) return parlor::records::refuse_move(term->text, move.reason());
        add_move(*move);
        break;
      }
      case Term::Type::null_move:
        if (now_.in_check()) return parlor::Refusal{phrase("A null move does not answer a check.")};
        add_ply("--", now_.after_passing());
        break;
      case Term::Type::mark: add_comment(mark_text(*mark_number(term->text))); break;
      case Term::Type::result:
      case Term::Type::remark: add_comment(term->text);
    }
  }
  return std::nullopt;
}

void Movetext::add_ply(std::string_view name, const Position& next) {
  const bool whites = now_.turn() == white;
  if (whites || !after_move_) {
    add_word(std::to_string(now_.setup().move_number) + (whites ? "." : "..."));
  }
  add_word(name);
  before_ = now_;
  now_ = next;
  after_move_ = true;
}

void Movetext::add_mark(int number) {
  const std::string sign = mark_text(number);
  const std::string_view last_word = std::string_view(text_).substr(text_.rfind(' ') + 1);
  const bool joins_move = marks_ == Marks::signs && parlor::trim(sign, "!?").empty() &&
                          last_word.find_first_of("!?$") == std::string_view::npos;
  if (joins_move) {
    text_ += sign;
  } else {
    add_word('$' + std::to_string(number));
  }
}

void Movetext::add_word(std::string_view word) {
  if (!text_.empty()) text_ += ' ';
  text_ += word;
}

std::string flowed(std::string_view comment) {
  std::string line;
  line.reserve(comment.size());
  for (const char c : parlor::trim(comment)) {
    const bool blank = c == ' ' || c == '\n' || c == '\t' || c == '\r';
    if (!blank || !line.ends_with(' ')) line += blank ? ' ' : c;
  }
  return line;
}

}  // namespace chess
