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
  return act(match_.status().turn, answered);
}

void Referee::withdraw() {
  if (Player* player = std::exchange(asked_, nullptr)) player->cancel();
  answer_.reset();
}

std::optional<Refusal> Referee::act(Seat seat, const Act& act) {
  const auto* move = std::get_if<Move>(&act);
  if (move != nullptr && !match_.over() && seat != match_.status().turn) {
    return Refusal{tr("It is not your turn.")};
  }
  auto refusal = move != nullptr ? match_.play(move->name) : match_.end(Ending::resigned_by(seat));
  if (!refusal) withdraw();
  return refusal;
}

bool Referee::can_undo() const {
  const auto ending = match_.ending();
  return !(ending && ending->called()) && person_has_moved();
}

bool Referee::person_has_moved() const {
  const auto played = std::span(match_.plies()).first(match_.played());
  return std::ranges::any_of(played, [&](const Ply& ply) { return by_person(ply); });
}

void Referee::undo() {
  if (!can_undo()) return;
  std::size_t played = match_.played() - 1;
  while (!by_person(match_.plies()[played])) --played;
  match_.go_to(played);
  withdraw();
}

void Referee::redo() {
  if (!can_redo()) return;
  const std::vector<Ply>& plies = match_.plies();
  std::size_t played = match_.played() + 1;
  while (played < plies.size() && !by_person(plies[played])) ++played;
  match_.go_to(played);
  withdraw();
}

}  // namespace parlor::match
