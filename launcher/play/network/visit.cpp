#include "play/network/visit.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "match/game_clock.hpp"

namespace parlor::play {
namespace {

using network::Deed;
using network::Wish;

constexpr std::chrono::seconds usual_search{4};

bool leads_to(const plugin::Line& line, const plugin::Line& further) {
  return match::shortened(further, line.moves.size()) == line;
}

}  // namespace

std::string_view id_of(Attendance attendance) {
  constexpr std::array ids = {"waiting", "connected", "away"};
  return ids.at(static_cast<std::size_t>(attendance));
}

Visit::Visit(std::shared_ptr<Correspondence> correspondence)
    : correspondence_(std::move(correspondence)) {
  correspondence_->come_to_table();
}

Attendance Visit::attendance() const {
  const network::Peer* peer = correspondence_->peer();
  if (peer == nullptr || !peer->paired() || !peer->docket().terms) return Attendance::waiting;
  return peer->friend_is_here() ? Attendance::connected : Attendance::away;
}

bool Visit::seeks_in_vain() const {
  return correspondence_->game().empty() &&
         std::chrono::steady_clock::now() >= began_ + usual_search;
}

std::optional<Refusal> Visit::bar_to_moving() const {
  if (match().over()) return Refusal{tr("The game is over.")};
  if (reckoning().chance_due() || !up_to_date()) return Refusal{tr("Wait for the roll.")};
  if (reckoning().awaited() != party()) return Refusal{tr("It is not your turn.")};
  if (reckoning().clocks() && !reckoning().begun() && attendance() != Attendance::connected) {
    return Refusal{tr("A timed game starts once you are both here.")};
  }
  return std::nullopt;
}

bool Visit::may_ask(Wish wish) const {
  return attendance() != Attendance::waiting && !reckoning().objection_to({party(), wish});
}

std::optional<Wish> Visit::asked() const {
  const auto& asking = reckoning().asking();
  return asking && asking->by != party() ? std::optional(asking->wish) : std::nullopt;
}

bool Visit::may_claim() const {
  return reckoning().on_the_clock() == opposite(party()) &&
         correspondence_->now() >= *correspondence_->peer()->flag_falls() + grace;
}

std::optional<std::array<network::Span, 2>> Visit::clocks() const {
  if (!reckoning().clocks()) return std::nullopt;
  std::array<network::Span, 2> left{};
  for (const network::Party side : {party(), opposite(party())}) {
    left[index(reckoning().seat_of(side))] =
        correspondence_->peer()->left(side, correspondence_->now());
  }
  return left;
}

std::optional<std::chrono::steady_clock::time_point> Visit::due() const {
  if (correspondence_->game().empty() && !seeks_in_vain()) return began_ + usual_search;
  const auto falls = seated() ? correspondence_->peer()->flag_falls() : std::nullopt;
  if (!falls || may_claim()) return std::nullopt;
  const network::Span left = *falls - correspondence_->now();
  return std::chrono::steady_clock::now() +
         (left > network::Span{} ? match::GameClock::tick_at(left) : std::max(left + grace, {}));
}

void Visit::update(Motion motion) {
  if (auto refusal = correspondence_->take_refusal()) {
    news_.emplace_back(Refused{std::move(refusal->reason)});
  }
  const bool stopped = correspondence_->obstacle() || correspondence_->info() == nullptr;
  if (stopped || loads_ != correspondence_->loads()) {
    shown_.reset();
    asking_game_ = looking_back_ = false;
  }
  if (stopped || correspondence_->reckoning() == nullptr) return;
  if (std::exchange(loads_, correspondence_->loads()) != loads_) news_.emplace_back(Loaded{});
  if (!asking_game_) follow(motion);
}

/// A move is shown at once. A roll waits until the board is at rest.
void Visit::follow(Motion motion) {
  const std::size_t played = match().played();
  const bool same_round = std::exchange(round_, reckoning().round()) == round_;
  if (!shown_ || !same_round || !leads_to(shown_line(), match().line())) {
    looking_back_ = false;
    return show(played, SetOut{});
  }
  const std::size_t from = shown_line().moves.size();
  const auto ending = match().ending();
  if (from == played) looking_back_ = false;
  if (ending != ending_ && (from == played || looking_back_)) {
    looking_back_ = false;
    return show(played, Ended{});
  }
  if (from == played || looking_back_) return;
  const auto& plies = match().plies();
  std::size_t to = played;
  while (to > from && !plies[to - 1].chosen()) --to;
  if (to == from && motion == Motion::moving) return;
  to = std::max(to, from + 1);
  while (to < played && plies[to].pass) ++to;
  show(to, Moved{});
}

void Visit::show(std::size_t plies, Happening how) {
  const auto put_up = [this, how = std::move(how)](match::Ruling position) {
    asking_game_ = false;
    shown_ = std::move(position);
    if (up_to_date()) ending_ = match().ending();
    news_.push_back(how);
  };
  if (plies == match().played()) return put_up({match().line(), match().status()});
  asking_game_ = true;
  correspondence_->desk().ask(
      [way = match().going_to(plies)](plugin::Game& game) { return *way.put_to(game); }, put_up);
}

void Visit::look_at(std::size_t plies) {
  plies = std::min(plies, match().played());
  const std::size_t from = shown_line().moves.size();
  if (plies == from || asking_game_) return;
  looking_back_ = plies < match().played();
  show(plies, Looked{from});
}

void Visit::move(std::string move) {
  if (auto bar = bar_to_moving()) {
    news_.emplace_back(Refused{std::move(bar->reason)});
    return;
  }
  correspondence_->intend({.text = std::move(move)});
}

void Visit::answer(Wish wish, bool grants) {
  correspondence_->intend({grants ? Deed::Kind::grant : Deed::Kind::refuse, wish});
}

void Visit::claim() {
  if (may_claim()) correspondence_->intend({Deed::Kind::claim});
}

}  // namespace parlor::play
