#include "records/pgn_writer.hpp"

#include <algorithm>
#include <vector>

#include <parlor/notation.hpp>
#include <parlor/records/wording.hpp>

#include "records/heading.hpp"
#include "records/movetext.hpp"

namespace chess {
namespace {

using parlor::Note;

/// A move stays with its number, and a command such as [%clk 0:05:00] stays whole. A word that
/// would make its line a tag or an escape does not begin one.
bool stay_together(std::string_view word, std::string_view next) {
  const std::string_view bare = parlor::records::skip(word, "({");
  const std::string_view digits = parlor::records::leading_digits(bare);
  const std::string_view after = bare.substr(digits.size());
  if (!digits.empty() && (after == "." || after == "...")) return true;
  if (bare.starts_with("[%") && bare.find(']') == std::string_view::npos) return true;
  return next.starts_with('%') || (next.starts_with('[') && !next.starts_with("[%"));
}

/// On lines of at most 79 columns, where no single word is longer.
std::string wrapped(std::string_view text) {
  constexpr std::size_t columns = 79;
  const std::vector<std::string> words = parlor::words(text, " ");
  std::string lines;
  std::size_t column = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    std::string group = words[at];
    for (; at + 1 < words.size() && stay_together(words[at], words[at + 1]); ++at) {
      group.append(" ").append(words[at + 1]);
    }
    const bool fits = column + 1 + group.size() <= columns;
    if (column > 0) lines += fits ? ' ' : '\n';
    column = (column > 0 && fits ? column + 1 : 0) + group.size();
    lines += group;
  }
  return lines;
}

/// A variation at the start replaces the first move, and PGN has it after that move.
std::vector<Note> placed_notes(std::vector<Note> notes) {
  for (Note& note : notes) {
    if (note.kind == Note::Kind::variation && note.ply == 0) note.ply = 1;
  }
  std::ranges::stable_sort(notes, {}, &Note::ply);
  return notes;
}

std::string movetext_of(const parlor::Record& record, Game game) {
  Movetext line(game.board(), Movetext::Marks::numbers);
  const std::vector<Note> notes = placed_notes(record.notes);
  auto note = notes.begin();
  const auto add_notes_up_to = [&](std::size_t ply) {
    for (; note != notes.end() && note->ply <= ply; ++note) {
      if (note->kind == Note::Kind::variation) {
        line.add_variation(note->text);
      } else {
        line.add_comment(note->text);
      }
    }
  };
  for (auto name = record.moves.begin(); name != record.moves.end(); ++name) {
    add_notes_up_to(name - record.moves.begin());
    const auto move = parlor::read_move(game, *name);
    if (!move) {
      line.add_comment(parlor::join({name, record.moves.end()}));
      break;
    }
    line.add_move(*move);
    game.play(*move);
  }
  if (!notes.empty()) add_notes_up_to(notes.back().ply);
  return line.text();
}

}  // namespace

std::string write_pgn(const parlor::Record& record) {
  const auto placed = Game::parse(record.position, record.options);
  const Game start = placed ? *placed : Game::start(record.options);
  const std::string moves =
      movetext_of(record, start).append(" ").append(parlor::records::result_text(record.verdict));
  return write_heading(record, start).append("\n").append(wrapped(moves)).append("\n\n");
}

}  // namespace chess
