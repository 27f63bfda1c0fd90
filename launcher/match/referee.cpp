#include "match/referee.hpp"

#include <algorithm>
#include <span>

#include "base/message.hpp"

namespace parlor::match {

void Referee::ask() {
  if (asked_ != nullptr || match_.over()) return;
  asked_ = seating_[index(match_.status().turn)];
  asked_->ask(match_, [this](Act act) { answer_ = std::move(act); });
}

std::optional<Refusal> Referee::rule() {
  const Act answered = answer_.value();
  withdraw();
  return match_.carry_out(proposal(match_.status().turn, answered));
}

void Referee::withdraw() {
  if (Player* player = std::exchange(asked_, nullptr)) player->cancel();
  answer_.reset();
}

Result<Proposal> Referee::proposal(Seat seat, const Act& act) const {
  const auto* move = std::get_if<Move>(&act);
  if (move != nullptr && !match_.over() && seat != match_.status().turn) {
    return Refusal{tr("It is not your turn.")};
  }
  return move != nullptr ? match_.playing(move->name) : match_.ending_by(Ending::resigned_by(seat));
}

void Referee::adopt(Ruling ruling) {
  match_.adopt(std::move(ruling));
  withdraw();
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
