#include "play/replay.hpp"

#include <utility>

#include <parlor/text.hpp>

namespace parlor::play {
namespace {

/// Kept only where the sides did not simply take turns from the first seat on.
constexpr const char* moves_extra = "moves";

std::uint32_t pairs_in(std::size_t plies) { return static_cast<std::uint32_t>((plies + 1) / 2); }

}  // namespace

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
  saved.particulars.extras.erase(moves_extra);
  const int moves = match.played() > 0 ? match::move_number(match.plies(), match.played() - 1) : 0;
  if (std::cmp_not_equal(moves, pairs_in(match.played()))) {
    saved.particulars.extras[moves_extra] = std::to_string(moves);
  }
}

std::uint32_t moves_in(const profiles::GameSummary& game) {
  const auto kept = game.particulars.extras.find(moves_extra);
  const bool is_kept = kept != game.particulars.extras.end();
  return (is_kept ? number<std::uint32_t>(kept->second) : std::nullopt)
      .value_or(pairs_in(game.plies));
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
