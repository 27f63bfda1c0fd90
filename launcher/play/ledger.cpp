#include "play/ledger.hpp"

#include <algorithm>
#include <iterator>

#include "play/replay.hpp"
#include "play/shared_games.hpp"

namespace parlor::play {
namespace {

profiles::EndingKind stored_kind_of(const std::optional<match::Ending>& ending) {
  using Cause = match::Ending::Cause;
  switch (ending ? ending->cause : Cause::rules) {
    case Cause::resignation: return profiles::EndingKind::resignation;
    case Cause::agreement: return profiles::EndingKind::agreement;
    case Cause::time: return profiles::EndingKind::time;
    case Cause::rules:
    case Cause::adjudication: break;
  }
  return profiles::EndingKind::by_rules;
}

std::vector<profiles::GamePrize> prizes_earned(const match::Match& match, Seat seat,
                                               const Info& info) {
  std::vector<profiles::GamePrize> earned;
  for (const Prize& prize : info.prizes) {
    if (std::ranges::count(match.status().prizes[index(seat)], prize.id) == 0) continue;
    earned.push_back({info.id, prize.id, prize.name, prize.description});
  }
  return earned;
}

}  // namespace

bool Ledger::earlier_result_stands() const {
  const profiles::GameSummary* first = earlier_result();
  if (first == nullptr) return false;
  return first->verdict != game().verdict || first->plies != game().moves.size() ||
         (game().used_undo && !first->assisted);
}

const profiles::GameSummary* Ledger::earlier_result() const {
  const auto at = is_trial() ? std::nullopt : owner_->history().index_of(game().id);
  return at ? &owner_->history().summary(*at) : nullptr;
}

/// Going back to try another way is how a puzzle is played, so a better end counts as a new game.
void Ledger::count_anew_if_better() {
  const profiles::GameSummary* first = earlier_result();
  if (first == nullptr || !game().alone() || game().verdict == Verdict::ongoing) return;
  if (is_better_result(summarise(game()), *first)) game().id = profiles::new_game_id();
}

std::optional<Unrated> Ledger::unrated() const {
  if (is_trial()) return Unrated::trial;
  if (earlier_result_stands()) return Unrated::counted;
  if (game().mode != Mode::computer) return Unrated::two_players;
  if (has_engine(game())) return Unrated::engine;
  if (game().particulars.unrated) return Unrated::set_position;
  if (game().used_undo) return Unrated::undo;
  return game().used_hint ? std::optional(Unrated::hint) : std::nullopt;
}

std::optional<profiles::SavedGame> Ledger::kept(const std::string& game, const Setup& setup,
                                                const profiles::Profile* partner) const {
  auto found = partner != nullptr ? shared_game(game, *owner_, *partner)
                                  : owner_->saved_game(game, setup.mode, setup.opponent());
  if (found && found->particulars.ending == profiles::EndingKind::unfinished) found.reset();
  return found;
}

void Ledger::turn_to(Page page) {
  page_ = std::move(page);
  laurels_ = {};
}

void Ledger::record(const match::Match& match, const Info& info) {
  write_back(match, game());
  game().particulars.ending = stored_kind_of(match.ending());
  if (!match.over()) laurels_ = {};
  if (is_trial()) return;
  count_anew_if_better();
  if (game().verdict == Verdict::ongoing || owner_->history().contains(game().id)) {
    return save(page_);
  }
  const double rating = owner_->record(info.id).rating.value;
  const auto ours = prizes_earned(match, game().seat, info);
  const auto theirs = prizes_earned(match, other(game().seat), info);
  if (partner()) {
    note_prizes(game(), game().seat, ours);
    note_prizes(game(), other(game().seat), theirs);
  }
  save(page_);
  if (!unrated()) {
    const profiles::GameRecord& now = owner_->record(info.id);
    laurels_.rating = {rating, now.rating.value, now.rating_settled()};
  }
  const profiles::GameSummary* best = owner_->record(info.id).alone.best_like(game().particulars);
  laurels_.best = best != nullptr && best->id == game().id;
  award(*owner_, ours);
  if (partner()) award(*partner(), theirs);
}

void Ledger::award(profiles::Profile& profile, const std::vector<profiles::GamePrize>& earned) {
  for (const profiles::GamePrize& prize : earned) profile.award(prize);
  for (profiles::PrizeStanding& prize : profile.take_new_prizes()) {
    laurels_.prizes.push_back({profile.name(), std::move(prize)});
  }
}

void Ledger::give_up(Page page) {
  // A game that was taken back to its start is kept with the moves that it had.
  if (page.game.moves.size() <= 1) {
    std::ranges::move(std::exchange(page.game.redo, {}), std::back_inserter(page.game.moves));
  }
  page.game.particulars.ending = profiles::EndingKind::unfinished;
  save(page);
}

void Ledger::save(Page& page) {
  profiles::SavedGame& game = page.game;
  if (page.partner) {
    save_for_both(game, *owner_, *page.partner);
  } else {
    owner_->save(game);
  }
  // The profile has dated its copy.
  if (const auto kept = owner_->saved_game(game.game, game.mode, game.opponent())) {
    game.started = kept->started;
    game.updated = kept->updated;
  }
}

void Ledger::remember(const Setup& setup, const Info& info) {
  if (!is_trial()) owner_->set_choices(info.id, setup.stored());
}

}  // namespace parlor::play
