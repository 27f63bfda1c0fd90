// Moves, the computer's turns, undo and hints.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "match/review.hpp"
#include "play/session.hpp"
#include "screens/shell/wording.hpp"

namespace parlor::screens {

namespace {

std::size_t trailing_passes(const match::Match& match) {
  std::size_t count = 0;
  const std::size_t played = match.line().moves.size();
  while (count < played && match.plies()[played - 1 - count].pass) ++count;
  return count;
}

}  // namespace

void Session::update() {
  if (!loaded_) load();
  follow_file();
  if (!match_) return;
  if (reply_ && !board_->moving()) {
    saved_.use_level(saved_.level);
    if (!play(*std::exchange(reply_, std::nullopt)))
      throw plugin::Failure("it chose an illegal move");
  }
  if (match_->computer_to_move() && !reply_ && !thinker_->progress()) {
    thinker_->start(match_->line(), {.level = saved_.level.id, .seed = saved_.seed},
                    [this](const plugin::Report& report) { reply_ = report.line.at(0); });
  }
  if (match_->status().over() && !board_->moving() && !result_shown_at_) show_result();
}

void Session::show_result() {
  result_shown_at_ = app_.clock().now;
  const Outcome outcome{match_->status().verdict};
  const bool lost = match_->computer() && outcome.won_by(*match_->computer());
  app_.play(outcome.verdict == Verdict::draw ? Cue::draw : lost ? Cue::lose : Cue::win);
}

void Session::stop_thinking() {
  if (thinker_) thinker_->cancel();
  reply_.reset();
}

std::optional<plugin::Report> Session::thinking() const {
  return thinker_ ? thinker_->progress() : std::nullopt;
}

void Session::after_change() {
  stop_thinking();
  said_ = {};
  hinted_.clear();
  result_shown_at_.reset();
}

void Session::react(const Reaction& reaction) {
  if (!match_) return;
  if (match_->status().over()) {
    const bool seen = result_shown_at_ && app_.clock().since(*result_shown_at_) >= result_entrance;
    if (reaction.new_game && seen && !is_trial()) new_game();
    return;
  }
  const bool tried = !reaction.move.empty() || !reaction.refusal.empty() || reaction.selection;
  if (match_->computer_to_move()) {
    if (tried) say({Tone::plain, "It is the computer's turn."});
  } else if (!reaction.move.empty()) {
    play(reaction.move);
  } else if (!reaction.refusal.empty()) {
    say({Tone::warning, reaction.refusal});
    app_.play(Cue::refuse);
  } else if (!reaction.prompt.empty() || (tried && hinted_.empty())) {
    say({Tone::plain, reaction.prompt});
  }
}

bool Session::play(const std::string& move) {
  if (const auto refusal = match_->play(move)) {
    say({Tone::warning, refusal->reason});
    app_.play(Cue::refuse);
    return false;
  }
  after_change();
  store();
  board_->play(match_->line(), trailing_passes(*match_));
  return true;
}

void Session::undo() {
  // A game that fails at drawing this position may well draw the one before.
  if (!match_) reload();
  if (!match_) return;
  if (!match_->can_undo()) return say({Tone::plain, "Nothing to undo."});
  match_->undo();
  saved_.used_undo = true;
  after_change();
  store();
  board_->show(match_->line());
}

void Session::redo() {
  if (!match_) return;
  if (!match_->can_redo()) return say({Tone::plain, "Nothing to redo."});
  match_->redo();
  after_change();
  store();
  board_->play(match_->line(), trailing_passes(*match_));
}

void Session::hint() {
  if (!match_ || !match_->person_to_move() || thinker_->progress()) return;
  said_ = {};
  const SearchRequest request{
      .purpose = Purpose::analyse, .seed = saved_.seed, .movetime = std::chrono::milliseconds(800)};
  thinker_->start(match_->line(), request, [this](const plugin::Report& report) {
    saved_.used_hint = true;
    store();
    hinted_ = report.line.at(0);
    const std::string proof = match::proof_text(report.proof, report.distance);
    const char* form =
        report.proof == Proof::loss ? "Hint: {} is best, but it {}." : "Hint: {} {}.";
    say({Tone::plain, proof.empty() ? fmt::format("Hint: try {}.", hinted_)
                                    : fmt::format(fmt::runtime(form), hinted_, proof)});
  });
}

Notice Session::notice() const {
  if (!match_) return {Tone::warning, trouble_};
  const plugin::Status& status = match_->status();
  if (!said_.text.empty()) return said_;
  if (match_->person_to_move() && thinking()) return {Tone::plain, "Looking for a good move…"};
  if (status.over()) return {Tone::prize, result_sentence(info_, status, match_->computer())};
  // A person who had to pass is still told so once the computer has moved again.
  for (std::size_t at = match_->line().moves.size(); at-- > 0;) {
    const match::Ply& ply = match_->plies()[at];
    if (ply.pass) {
      const bool now = at + 1 == match_->line().moves.size();
      return {Tone::plain, fmt::format(fmt::runtime(now ? "{} has no move, and passes."
                                                        : "{} had no move, and passed."),
                                       info_.seat_names[index(ply.seat)])};
    }
    if (ply.seat != match_->computer()) break;
  }
  return {Tone::plain, match_->person_to_move() ? status.notice : ""};
}

}  // namespace parlor::screens
