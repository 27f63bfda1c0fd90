#include "play/replay.hpp"

namespace parlor::play {

Result<match::Match> open_match(plugin::Game& game, const profiles::SavedGame& saved) {
  auto match = match::Match::open(game, line_of(saved), saved.redo);
  if (!match || match->over()) return match;
  if (auto ending = match::Ending::recalled(saved.verdict, saved.reason)) {
    match->end(std::move(*ending));
  }
  return match;
}

void write_back(const match::Match& match, profiles::SavedGame& saved) {
  const auto ending = match.ending();
  saved.moves = match.line().moves;
  saved.redo = match.ahead();
  // A position that was set up already won is nobody's result.
  const bool counts = ending && (ending->called() || !saved.moves.empty());
  saved.verdict = counts ? ending->verdict : Verdict::ongoing;
  saved.reason = ending ? ending->reason : "";
}

plugin::Line line_of(const profiles::SavedGame& saved) {
  return {saved.options, saved.start, saved.moves};
}

profiles::SavedGame game_behind(const profiles::PracticePosition& position) {
  return {.game = position.game,
          .options = position.options,
          .start = position.start,
          .moves = position.moves};
}

}  // namespace parlor::play
