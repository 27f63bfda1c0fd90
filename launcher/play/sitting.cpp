#include "play/sitting.hpp"

#include <utility>

#include "base/message.hpp"
#include "play/engines.hpp"
#include "play/keepsakes.hpp"
#include "profiles/engine_level.hpp"

namespace parlor::play {

Sitting::Sitting(const Means& means, match::Match match)
    : means_(means), computer_(means.thinker, {}), referee_(std::move(match), seating()) {
  sow(saved().seed);
  reseat_computer();
  if (saved().particulars.clock_settings) timing_.emplace(saved(), means_.clock);
}

void Sitting::sow(std::uint64_t seed) {
  computer_.begin(match::seed_for_searches(means_.info, seed));
  referee_.seed_rolls(seed);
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
    if (ply.seat != computer && !ply.rolled) break;
  }
  return std::nullopt;
}

std::optional<std::string> Sitting::breakdown() const {
  const bool awaited = !match().over() && referee_.awaited() == computer_seat(means_.ledger.game());
  return awaited ? fault_ : std::nullopt;
}

Seat Sitting::speaker() const {
  const profiles::SavedGame& game = means_.ledger.game();
  return game.mode == Mode::computer ? game.seat : match().status().turn;
}

/// The computer is not charged while its move waits for the board to come to rest, nor anybody
/// while a slow game has yet to show the position.
std::optional<Seat> Sitting::on_the_clock() const {
  const bool answered = referee_.answer() && !referee_.person_to_move();
  if (paused_ || answered || match().over() || !referee_.begun()) return std::nullopt;
  if (referee_.roll_due() || breakdown()) return std::nullopt;
  const Desk& desk = means_.desk;
  if (desk.overdue() || (desk.draws_slowly() && desk.waiting())) return std::nullopt;
  return match().status().turn;
}

/// True if someone's time has run out, and the game is ending for that.
bool Sitting::heed_flag() {
  if (!timing_) return false;
  timing_->run(on_the_clock());
  const auto fallen = timing_->clock().fallen();
  if (!fallen || match().over()) return false;
  propose(*referee_.flag(*fallen), Ended{});
  return true;
}

void Sitting::update(Motion motion) {
  if (means_.desk.stepping()) {
    if (timing_) timing_->run(timing_->clock().running());
    return;
  }
  if (referee_.answer() && std::holds_alternative<match::Breakdown>(*referee_.answer())) {
    fault_ = std::get<match::Breakdown>(*referee_.answer()).sentence;
    rest();
  }
  if (heed_flag() || paused_ || breakdown()) return;
  if (referee_.roll_due()) referee_.ask();
  if (referee_.answer() && motion == Motion::at_rest) {
    const match::Act answer = *referee_.answer();
    if (std::holds_alternative<match::Move>(answer)) credit_level(saved());
    carry_out(referee_.awaited(), answer, [](const Refusal& /*why*/) {
      throw plugin::Failure(tr("it chose an illegal move"));
    });
    if (means_.desk.stepping()) return;
  }
  if (timing_) computer_.mind_clocks(timing_->clock(), other(saved().seat));
  referee_.ask();
}

void Sitting::stop_thinking() {
  referee_.withdraw();
  means_.thinker.cancel();
}

void Sitting::rest() {
  stop_thinking();
  if (!timing_ || !timing_->clock().running()) return;
  timing_->run(std::nullopt);
  record();
}

void Sitting::set_paused(bool paused) {
  paused_ = paused;
  if (paused) rest();
}

void Sitting::elapse(std::chrono::milliseconds time) {
  if (timing_) timing_->elapse(time);
}

void Sitting::act(Seat seat, const match::Act& act) {
  // A game for one has nobody to resign to, or to offer a draw.
  if (saved().alone() && !std::holds_alternative<match::Move>(act)) return;
  paused_ = false;
  if (heed_flag()) return;
  look_at(match().played());
  carry_out(seat, act,
            [this](Refusal why) { means_.news.emplace_back(Refused{std::move(why.reason)}); });
}

void Sitting::carry_out(Seat seat, const match::Act& act, const OnRefusal& refused) {
  auto heard = referee_.hear(seat, act);
  if (!heard) return refused(heard.refusal());
  if (*heard) {
    const bool moves =
        std::holds_alternative<match::Move>(act) || std::holds_alternative<match::Roll>(act);
    return propose(std::move(**heard), moves ? Happening(Moved{}) : Ended{}, refused);
  }
  stop_thinking();
  means_.news.push_back(referee_.offer() ? Happening(Offered{seat}) : Declined{seat});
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
  look_at(match().played());
  means_.news.emplace_back(HintAsked{});
  means_.thinker.advise(match().line(), [this](const match::Advice& advice) {
    saved().used_hint = true;
    keep_hint(saved(), means_.info, match().line(), advice.best);
    record();
    hinted_ = advice.best.move();
    hint_marks_ = advice.why.marks;
    means_.news.emplace_back(Hinted{match().status().ply_of(hinted_), advice.best.proof,
                                    advice.best.distance, advice.why});
  });
}

void Sitting::consult() {
  // Anybody may study the usual start, but a deal is the player's own to solve.
  const bool own_puzzle = saved().alone() && match::is_dealt(means_.info);
  if (match().over() || (!referee_.begun() && !own_puzzle)) return;
  saved().used_hint = true;
  record();
}

void Sitting::look_at(std::size_t plies) {
  const std::size_t from = shown_line().moves.size();
  if (std::min(plies, match().played()) == from) return;
  if (plies >= match().played()) {
    earlier_.reset();
    means_.news.emplace_back(Looked{from});
    return;
  }
  means_.desk.ask([way = match().going_to(plies)](plugin::Game& game) { return *way.put_to(game); },
                  [this, from](match::Ruling there) {
                    earlier_ = std::move(there);
                    means_.news.emplace_back(Looked{from});
                  });
}

void Sitting::set_level(const profiles::RatedLevel& level) {
  // The computer opens before anyone can pick a level, so that move does not set the credit.
  if (!referee_.begun() && saved().start.empty()) saved().lowest_level = {};
  seat_level(saved(), level);
  reseat_computer();
  record();
}

void Sitting::reseat_computer() {
  stop_thinking();
  fault_.reset();
  computer_.set_level(saved().level.id);
  computer_.set_engine({});
  const auto engine = profiles::engine_of(saved().level.id);
  if (!engine) return;
  const auto command =
      means_.store != nullptr ? engine_command(*means_.store, *engine) : std::nullopt;
  if (!command) {
    fault_ = tr("{engine} has not been chosen on this computer.", arg<"engine">(*engine));
    return;
  }
  computer_.set_engine(std::make_shared<match::UciEngine>(match::UciPlan{*command, *engine}));
}

void Sitting::set_seed(std::uint64_t seed) {
  sow(seed);
  saved().seed = seed;
  record();
}

/// Only a proposal with moves in it can be refused. Nobody is charged for the time that the game
/// takes to answer.
void Sitting::propose(match::Proposal proposal, Happening how, OnRefusal refused) {
  if (timing_) timing_->run(std::nullopt);
  means_.desk.ask(
      [proposal = std::move(proposal)](plugin::Game& game) { return proposal.put_to(game); },
      [this, how = std::move(how), refused = std::move(refused)](Result<match::Ruling> ruling) {
        if (!ruling) return refused(ruling.refusal());
        adopt(std::move(*ruling));
        means_.news.push_back(how);
      });
}

void Sitting::adopt(match::Ruling ruling) {
  const std::size_t new_plies = ruling.plies.size();
  const bool called = ruling.called.has_value();
  referee_.adopt(std::move(ruling));
  stop_thinking();
  if (fault_) reseat_computer();
  hinted_.clear();
  hint_marks_.clear();
  // The computer's reply leaves a player who is looking back where they are.
  if (new_plies == 0 || match().over()) earlier_.reset();
  if (timing_ && new_plies > 0) timing_->moved(match(), new_plies);
  if (timing_ && new_plies == 0 && !called) timing_->went_to(match());
  if (timing_) timing_->run(on_the_clock());
  record();
}

}  // namespace parlor::play
