#include "play/sitting.hpp"

#include <chrono>
#include <utility>

#include "base/message.hpp"
#include "play/setup.hpp"

namespace parlor::play {
namespace {

Happening happening_of(const match::Act& act) {
  return std::holds_alternative<match::Move>(act) ? Happening(Moved{}) : Ended{};
}

}  // namespace

Sitting::Sitting(const Means& means, match::Match match)
    : means_(means),
      computer_(means.thinker, {.level = saved().level.id}),
      referee_(std::move(match), seating()) {
  computer_.begin(saved().seed);
}

match::Seating Sitting::seating() {
  match::Seating seats{&person_, &person_};
  if (const auto seat = computer_seat(saved())) seats[index(*seat)] = &computer_;
  return seats;
}

std::optional<std::size_t> Sitting::recent_pass() const {
  const auto computer = computer_seat(means_.ledger.game());
  for (std::size_t at = match().played(); at-- > 0;) {
    const match::Ply& ply = match().plies()[at];
    if (ply.pass) return at;
    if (ply.seat != computer) break;
  }
  return std::nullopt;
}

void Sitting::update(Motion motion) {
  if (means_.desk.stepping()) return;
  if (referee_.answer() && motion == Motion::at_rest) rule_on(*referee_.answer());
  if (!means_.desk.stepping()) referee_.ask();
}

void Sitting::rule_on(const match::Act& answer) {
  const auto fail = [](const Refusal& /*why*/) {
    throw plugin::Failure(tr("it chose an illegal move"));
  };
  auto proposal = referee_.hear(referee_.awaited(), answer);
  if (!proposal) return fail(proposal.refusal());
  saved().use_level(saved().level);
  if (*proposal) propose(std::move(**proposal), happening_of(answer), fail);
}

void Sitting::pause() {
  referee_.withdraw();
  means_.thinker.cancel();
}

void Sitting::act(Seat seat, const match::Act& act) {
  const auto refuse = [this](Refusal why) {
    means_.news.emplace_back(Refused{std::move(why.reason)});
  };
  auto proposal = referee_.hear(seat, act);
  if (!proposal) return refuse(proposal.refusal());
  if (*proposal) propose(std::move(**proposal), happening_of(act), refuse);
}

void Sitting::undo() {
  if (!referee_.can_undo()) {
    means_.news.emplace_back(Remark::nothing_to_undo);
    return;
  }
  saved().used_undo = true;
  propose(referee_.undoing(), SetOut{});
}

void Sitting::redo() {
  if (!referee_.can_redo()) {
    means_.news.emplace_back(Remark::nothing_to_redo);
    return;
  }
  propose(referee_.redoing(), Moved{});
}

void Sitting::hint() {
  if (!referee_.person_to_move() || thinking()) return;
  means_.news.emplace_back(HintAsked{});
  constexpr std::chrono::milliseconds time{800};
  const SearchRequest request{.purpose = Purpose::analyse, .seed = saved().seed, .movetime = time};
  means_.thinker.start(match().line(), request, [this](const plugin::Report& report) {
    saved().used_hint = true;
    record();
    hinted_ = report.line.at(0);
    means_.news.emplace_back(Hinted{hinted_, report.proof, report.distance});
  });
}

void Sitting::set_level(const profiles::RatedLevel& level) {
  pause();
  computer_.set_level(level.id);
  saved().level = level;
  // The computer opens before anyone can pick a level, so that move does not set the credit.
  if (!referee_.begun() && saved().start.empty()) saved().lowest_level = {};
  record();
}

void Sitting::set_seed(std::uint64_t seed) {
  computer_.begin(seed);
  saved().seed = seed;
  record();
}

/// Only a proposal with moves in it can be refused.
void Sitting::propose(match::Proposal proposal, Happening how,
                      std::function<void(Refusal)> refused) {
  means_.desk.ask(
      [proposal = std::move(proposal)](plugin::Game& game) { return proposal.put_to(game); },
      [this, how = std::move(how), refused = std::move(refused)](Result<match::Ruling> ruling) {
        if (!ruling) return refused(ruling.refusal());
        referee_.adopt(std::move(*ruling));
        pause();
        hinted_.clear();
        record();
        means_.news.push_back(how);
      });
}

}  // namespace parlor::play
