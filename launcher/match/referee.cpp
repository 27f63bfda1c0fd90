#include "match/referee.hpp"

#include <algorithm>
#include <span>

#include "base/message.hpp"

namespace parlor::match {

Seat Referee::awaited() const {
  // A person may leave an offer lying, and the game goes on meanwhile.
  return offer_ && !is_person(other(*offer_)) ? other(*offer_) : match_.status().turn;
}

void Referee::seed_rolls(std::uint64_t seed) {
  if (asked_ == &dice_) withdraw();
  dice_.begin(seed);
}

void Referee::ask() {
  if (asked_ != nullptr || match_.over()) return;
  const Seat seat = awaited();
  // A person's answer to an offer comes in their own time, so the dice do not wait for it.
  const bool considers = offer_ == other(seat) && !is_person(seat);
  asked_ = roll_due() && !considers ? &dice_ : seating_[index(seat)];
  const auto respond = [this](Act act) { answer_ = std::move(act); };
  if (considers) return asked_->consider_draw(match_, seat, respond);
  asked_->ask(match_, respond);
}

std::optional<Refusal> Referee::rule() {
  const Act answered = answer_.value();
  withdraw();
  const auto heard = hear(awaited(), answered);
  if (!heard) return heard.refusal();
  if (!*heard) return std::nullopt;
  if (auto refusal = match_.carry_out(**heard)) return refusal;
  lapse_offer();
  return std::nullopt;
}

void Referee::withdraw() {
  if (Player* player = std::exchange(asked_, nullptr)) player->cancel();
  answer_.reset();
}

Result<std::optional<Proposal>> Referee::hear(Seat seat, const Act& act) {
  const auto* answer = std::get_if<DrawAnswer>(&act);
  const bool offers = std::holds_alternative<OfferDraw>(act);
  const bool offered = offer_ == other(seat);
  if (answer != nullptr && !offered) return Refusal{tr("No draw has been offered.")};
  if (!match_.over() && ((offers && !offered) || (answer != nullptr && !answer->accepts))) {
    offer_ = offers ? std::optional(seat) : std::nullopt;
    withdraw();
    return std::optional<Proposal>();
  }
  auto proposal = propose(seat, act);
  if (!proposal) return proposal.refusal();
  return std::optional(std::move(*proposal));
}

/// An offer that meets an offer is an agreement too.
Result<Proposal> Referee::propose(Seat seat, const Act& act) const {
  if (const auto* roll = std::get_if<Roll>(&act)) {
    if (!roll_due()) return Refusal{tr("No roll is due.")};
    return match_.playing(roll->outcome);
  }
  const auto* move = std::get_if<Move>(&act);
  if (move == nullptr) {
    const bool resigns =
        std::holds_alternative<Resign>(act) || std::holds_alternative<Breakdown>(act);
    return match_.ending_by(resigns ? Ending::resigned_by(seat) : Ending::agreed());
  }
  if (!match_.over() && seat != match_.status().turn) return Refusal{tr("It is not your turn.")};
  if (roll_due()) return Refusal{tr("Wait for the roll.")};
  return match_.playing(move->name);
}

Result<Proposal> Referee::flag(Seat seat) const {
  return match_.ending_by(Ending::on_time(seat, match_.status()));
}

void Referee::adopt(Ruling ruling) {
  if (ruling.plies.empty()) offer_.reset();
  match_.adopt(std::move(ruling));
  lapse_offer();
  withdraw();
}

void Referee::lapse_offer() {
  const std::size_t chosen = match_.played() - match_.last_passes();
  const Ply* last = chosen > 0 ? &match_.plies()[chosen - 1] : nullptr;
  if (match_.over() || (last != nullptr && !last->rolled && last->seat != offer_)) offer_.reset();
}

bool Referee::can_undo() const {
  const auto ending = match_.ending();
  return !(ending && ending->called()) && person_has_moved();
}

bool Referee::person_has_moved() const {
  const auto played = std::span(match_.plies()).first(match_.played());
  return std::ranges::any_of(played, [&](const Ply& ply) { return by_person(ply); });
}

Proposal Referee::undoing() const {
  if (!can_undo()) return match_.going_to(match_.played());
  std::size_t played = match_.played() - 1;
  while (!by_person(match_.plies()[played])) --played;
  return match_.going_to(played);
}

Proposal Referee::redoing() const {
  if (!can_redo()) return match_.going_to(match_.played());
  const std::vector<Ply>& plies = match_.plies();
  std::size_t played = match_.played() + 1;
  while (played < plies.size() && !by_person(plies[played])) ++played;
  return match_.going_to(played);
}

}  // namespace parlor::match
