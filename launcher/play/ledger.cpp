#include "play/ledger.hpp"

#include <algorithm>

#include "play/replay.hpp"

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

}  // namespace

void Ledger::record(const match::Match& match, const Info& info) {
  write_back(match, game_);
  game_.particulars.ending = stored_kind_of(match.ending());
  if (is_trial()) return;
  const bool first_result =
      game_.verdict != Verdict::ongoing && !owner_->history().contains(game_.id);
  owner_->save(game_);
  if (!first_result) return;
  for (const Prize& prize : info.prizes) {
    if (std::ranges::count(match.status().prizes[index(game_.seat)], prize.id) == 0) continue;
    owner_->award({info.id, prize.id, prize.name, prize.description});
  }
}

void Ledger::remember(const profiles::Choices& choices, const Info& info) {
  if (!is_trial()) owner_->set_choices(info.id, choices);
}

}  // namespace parlor::play
