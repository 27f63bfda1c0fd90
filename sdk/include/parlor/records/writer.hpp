// Writes a game in the manner of PGN, so that the reader gives it back unchanged.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "parlor/record.hpp"
#include "parlor/records/detail/figures.hpp"
#include "parlor/records/dialect.hpp"
#include "parlor/records/lexer.hpp"

namespace parlor::records {
namespace detail {

/// Words, on lines of at most 79 columns where they fit.
class Paragraph {
 public:
  void add(std::string_view word) {
    if (!text_.empty()) text_ += text_.size() - line_start_ + word.size() < 79 ? ' ' : '\n';
    if (text_.ends_with('\n')) line_start_ = text_.size();
    text_ += word;
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t line_start_ = 0;
};

inline std::string note_text(const Note& note) {
  if (note.kind == Note::Kind::variation) {
    // A variation has no escapes, so one that would not read back whole goes as a comment.
    std::string written = '(' + note.text + ')';
    const Token read = *Lexer(written).next();
    const bool control = std::ranges::any_of(
        note.text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; });
    if (read.kind == Token::Kind::variation && read.text == note.text && !control) return written;
  }
  // A bracket that opens a line could pass for the next game's first tag.
  return '{' + escape(note.text, note.text.find("\n[") == std::string::npos ? "}" : "}[") + '}';
}

/// Whether the reader would see one move in it, and no bracket, result or move number.
inline bool stands_alone(std::string_view move) {
  const auto fits = [](char c) { return is_name_part(c) || opens_with({&c, 1}, "-+#="); };
  return std::ranges::all_of(move, fits) && (!result_named(move) || move == "0-0") &&
         !opens_with(move, punctuation);
}

inline std::string number_before(std::size_t ply, Seat opener) {
  const std::size_t counted = ply + index(opener);
  if (counted % 2 == 0) return std::to_string(counted / 2 + 1) + ". ";
  return ply == 0 ? "1... " : "";
}

}  // namespace detail

inline std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = '[' + std::string(name) + " \"";
  const std::string escaped = escape(value, "\n");
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    const bool bare_backslash = escaped[at] == '\\' && escaped[at + 1] != 'x';
    if (escaped[at] == '"' || bare_backslash) line += '\\';
    line += escaped[at];
  }
  return line + "\"]\n";
}

inline std::string write_tags(const Record& record, const Dialect& dialect) {
  std::string text;
  bool has_event = false;
  for (const auto& [name, value] : record.tags) {
    const TagRole role = dialect.role(name);
    const bool first_event = role == TagRole::event && !std::exchange(has_event, true);
    const bool well_named = !name.empty() && std::ranges::all_of(name, is_name_part);
    if (well_named && (role == TagRole::other || first_event)) text += tag_line(name, value);
  }
  text += tag_line(dialect.players[0], record.players[0]);
  text += tag_line(dialect.players[1], record.players[1]);
  text += tag_line("Result", dialect.results[static_cast<std::size_t>(record.verdict)]);
  for (const auto& [id, value] : record.options) text += tag_line("Option", join({id, value}, "="));
  if (!record.position.empty()) text += tag_line(dialect.position, record.position);
  return text;
}

/// The tags, the moves with their notes, the result, and a blank line. `opener` plays the first
/// move, which is numbered "1..." if it is the second seat's.
inline std::string write_game(const Record& record, const Dialect& dialect,
                              Seat opener = Seat::first) {
  std::string text = write_tags(record, dialect);
  const bool in_tag = !std::ranges::all_of(record.moves, detail::stands_alone);
  if (in_tag) text += tag_line("Moves", join(record.moves));
  detail::Paragraph paragraph;
  auto note = record.notes.begin();
  for (std::size_t ply = 0; ply < record.moves.size() && !in_tag; ++ply) {
    for (; note != record.notes.end() && note->ply <= ply; ++note) {
      paragraph.add(detail::note_text(*note));
    }
    const std::string number = dialect.move_numbers ? detail::number_before(ply, opener) : "";
    paragraph.add(number + record.moves[ply]);
  }
  for (; note != record.notes.end(); ++note) paragraph.add(detail::note_text(*note));
  paragraph.add(dialect.results[static_cast<std::size_t>(record.verdict)]);
  return text + paragraph.text() + "\n\n";
}

}  // namespace parlor::records
