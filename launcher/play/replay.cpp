#include "play/replay.hpp"

#include <algorithm>
#include <utility>

#include <parlor/text.hpp>

#include "profiles/progress/solo_record.hpp"

namespace parlor::play {
namespace {

/// Kept only where the sides did not simply take turns from the first seat on.
constexpr const char* moves_extra = "moves";

std::uint32_t pairs_in(std::size_t plies) { return static_cast<std::uint32_t>((plies + 1) / 2); }

/// Kept only while all the moves are the computer's or chance's, and more than the usual one.
constexpr const char* untouched_extra = "untouched";

void note_opening_plies(const match::Match& match, profiles::SavedGame& saved) {
  saved.particulars.extras.erase(untouched_extra);
  const auto by_person = [&](const match::Ply& ply) {
    return ply.chosen() && (saved.mode != Mode::computer || ply.seat == saved.seat);
  };
  if (!has_been_touched(saved) || std::ranges::any_of(match.plies(), by_person)) return;
  saved.particulars.extras[untouched_extra] = "yes";
}

void note_solo_result(const match::Match& match, profiles::Particulars& particulars) {
  particulars.score = match.over() ? std::optional(match.status().merit) : std::nullopt;
  particulars.extras[profiles::solo_extra::score] = match.status().scores[0];
}

}  // namespace

bool has_been_touched(const profiles::SavedGame& game) {
  // A set position does not say who opens, but a level is credited once the computer has moved.
  const bool computer_opened = game.start.empty()
                                   ? game.mode == Mode::computer && game.seat == Seat::second
                                   : !game.lowest_level.id.empty();
  return game.moves.size() + game.redo.size() > (computer_opened ? 1 : 0) &&
         !game.particulars.extras.contains(untouched_extra);
}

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
  note_opening_plies(match, saved);
  if (saved.alone()) note_solo_result(match, saved.particulars);
  saved.particulars.extras.erase(moves_extra);
  const int moves = match.played() > 0 ? match::move_number(match.plies(), match.played() - 1) : 0;
  if (std::cmp_not_equal(moves, pairs_in(match.played()))) {
    saved.particulars.extras[moves_extra] = std::to_string(moves);
  }
}

std::uint32_t moves_in(const profiles::GameSummary& game) {
  return number<std::uint32_t>(game.particulars.extra(moves_extra)).value_or(pairs_in(game.plies));
}

std::optional<profiles::SavedGame> kept_in_history(const profiles::Profile& profile,
                                                   const profiles::SavedGame& game) {
  const auto index = profile.history().index_of(game.id);
  if (!index) return std::nullopt;
  auto kept = profile.history().game(*index);
  if (!kept || line_of(*kept) != line_of(game)) return std::nullopt;
  return std::move(*kept);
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
