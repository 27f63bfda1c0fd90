#include "records/pgn_game.hpp"

#include <utility>

#include <parlor/notation.hpp>
#include <parlor/records/wording.hpp>

#include "records/marks.hpp"
#include "records/movetext.hpp"

namespace chess {
namespace {

using parlor::arg;
using parlor::Note;
using parlor::phrase;
using parlor::records::fault_at;

}  // namespace

void PgnGame::add_tag(std::string_view name, std::string value) {
  stage_ = Stage::heading;
  heading_.add(name, std::move(value), record_);
}

void PgnGame::add_term(const Term& term) {
  using Type = Term::Type;
  begin_moves();
  if (term.type == Type::result) {
    if (record_.verdict == parlor::Verdict::ongoing) {
      record_.verdict = *parlor::records::result_named(term.text);
    }
    stage_ = Stage::closed;
  } else if (failed()) {
    return;
  } else if (!past_null_move_.empty()) {
    past_null_move_.append(" ").append(term.text);
  } else if (term.type == Type::move) {
    play(term.text);
  } else if (term.type == Type::null_move) {
    warn(fault_at(plies(), phrase("{text} is a null move, so the game ends here.",
                                  arg<"text">(parlor::quote(term.text)))));
    past_null_move_ = term.text;
  } else if (term.type != Type::number) {
    add_comment(term.type == Type::mark ? mark_text(*mark_number(term.text)) : term.text);
  }
}

void PgnGame::add_comment(std::string_view comment) {
  std::string line = flowed(comment);
  if (line.empty()) return;
  if (past_null_move_.empty()) return add_note(Note::Kind::comment, std::move(line));
  past_null_move_.append(" ").append(line);
}

void PgnGame::add_variation(std::string_view variation) {
  if (failed()) return;
  if (!before_ || !past_null_move_.empty()) return add_comment(as_comment(variation));
  auto rewritten = Movetext::rewrite(*before_, variation, Movetext::Marks::signs);
  if (rewritten) return add_note(Note::Kind::variation, std::move(*rewritten));
  const std::string kept = phrase("A variation was kept as a comment.");
  warn(fault_at(plies() - 1, kept + ' ' + rewritten.reason()));
  add_comment(as_comment(variation));
}

void PgnGame::fail(std::string_view reason) {
  begin_moves();
  if (!failed()) record_.error = fault_at(plies(), reason);
}

void PgnGame::warn(std::string warning) {
  if (record_.warnings.size() == parlor::record_limits::warnings) return;
  record_.warnings.push_back(std::move(warning));
}

parlor::Record PgnGame::finish() && {
  begin_moves();
  if (!past_null_move_.empty()) {
    add_note(Note::Kind::comment, "The record goes on with a null move: " + past_null_move_);
  }
  if (!failed()) settle_verdict();
  return std::move(record_);
}

void PgnGame::begin_moves() {
  if (stage_ >= Stage::moves) return;
  stage_ = Stage::moves;
  if (const auto start = heading_.start(record_)) {
    game_ = *start;
  } else {
    record_.error = start.reason();
  }
}

void PgnGame::play(std::string_view written) {
  if (plies() == parlor::record_limits::plies) return fail(parlor::records::too_many_plies());
  const auto move = parlor::read_move(game_, written);
  if (!move) return fail(parlor::records::refuse_move(written, move.reason()).reason);
  record_.moves.push_back(game_.name(*move));
  before_ = game_.board();
  game_.play(*move);
}

void PgnGame::add_note(Note::Kind kind, std::string text) {
  if (record_.notes.size() == parlor::record_limits::notes) {
    return fail(parlor::records::too_many_notes());
  }
  record_.notes.push_back({static_cast<std::uint32_t>(plies()), kind, std::move(text)});
}

/// Checkmate and stalemate end a game whatever its record says.
void PgnGame::settle_verdict() {
  const parlor::Outcome outcome = game_.outcome();
  const parlor::Verdict stated = record_.verdict;
  if (!outcome.over() || stated == parlor::Verdict::ongoing || stated == outcome.verdict) return;
  record_.verdict = outcome.verdict;
  const auto result = arg<"result">(parlor::records::result_text(stated));
  warn(
      outcome.verdict == parlor::Verdict::draw
          ? phrase("The result {result} was corrected, since the game ends in stalemate.", result)
          : phrase("The result {result} was corrected, since the game ends in checkmate.", result));
}

}  // namespace chess
