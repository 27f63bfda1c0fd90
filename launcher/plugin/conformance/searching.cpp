// The conformance rules about searches.
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include <parlor/text.hpp>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

using Milliseconds = std::chrono::milliseconds;
using SteadyClock = std::chrono::steady_clock;

constexpr Milliseconds brief_search{30};

bool awaits_choice(const Status& status) { return !status.over() && !status.roll_due(); }

/// Gives the status at its end.
Status judge_line(Trial& trial, const Report& report) {
  Line line = trial.line;
  line.moves.insert(line.moves.end(), report.line.begin(), report.line.end());
  const auto end = trial.game->status(line);
  expect(static_cast<bool>(end), "a search expects the illegal line {}", quote(join(report.line)));
  return *end;
}

Report analyse_briefly(Trial& trial) {
  return trial.think_with(
      *trial.game,
      {.purpose = Purpose::analyse, .seed = trial.random.next(), .movetime = brief_search});
}

struct TimedMove {
  std::string move;
  SteadyClock::duration took;
};

TimedMove play_at_level(Trial& trial, Game& player, const SearchRequest& request) {
  const auto began = SteadyClock::now();
  try {
    const Report report = trial.think_with(player, request);
    const auto took = SteadyClock::now() - began;
    judge_line(trial, report);
    return {report.line.front(), took};
  } catch (const Failure& failure) {
    throw Failure(fmt::format("at the level {}, {}", request.level, failure.what()));
  }
}

/// `fresh` is a copy of the game that has not searched. Returns false if the level is slow.
bool judge_level(Trial& trial, const SearchRequest& request, Game& fresh) {
  constexpr int longer_above_the_stars = 4;
  const TimedMove first = play_at_level(trial, *trial.game, request);
  if (Thinking<std::string>{request}.timed()) return true;
  const std::set<std::string> stars = {"beginner", "easy", "medium", "hard"};
  const auto allowed =
      trial.effort.slow_move * (stars.contains(request.level) ? 1 : longer_above_the_stars);
  const TimedMove again = play_at_level(trial, fresh, request);
  // The quicker counts, since the machine may be busy with something else.
  if (const std::chrono::duration<float> took = std::min(first.took, again.took); took > allowed) {
    trial.warn(fmt::format(
        "the level {} is slow: it took {:.1f} s for a move. Set a lower node_budget, or "
        "make moves, play and evaluate quicker",
        request.level, took.count()));
    return false;
  }
  expect(again.move == first.move, "with the seed {}, {} played {} and then {}", request.seed,
         request.level, first.move, again.move);
  return true;
}

Proof for_other_seat(Proof proof) {
  if (proof == Proof::win) return Proof::loss;
  return proof == Proof::loss ? Proof::win : proof;
}

/// Any move, with the best play after it, set against the advice.
Case<std::string> any_mistake(Trial& trial, const Status& status, const Report& advice) {
  const Status next = trial.play_any(status);
  Case<std::string> asked{{trial.line.moves.back()}, advice.line, Proof::none, advice.proof};
  if (next.over()) {
    asked.proof = Outcome{next.verdict}.won_by(status.turn) ? Proof::win : Proof::loss;
    if (next.verdict == Verdict::draw) asked.proof = Proof::draw;
  } else if (!next.roll_due()) {
    const Report reply = analyse_briefly(trial);
    asked.line.insert(asked.line.end(), reply.line.begin(), reply.line.end());
    asked.proof = next.turn == status.turn ? reply.proof : for_other_seat(reply.proof);
  }
  trial.line.moves.pop_back();
  return asked;
}

void judge_reason(Trial& trial, const Status& status, const Case<std::string>& asked) {
  trial.question = asked;
  const std::optional<Reason> reason = trial.game->explain(trial.line, asked);
  expect(reason == trial.game->explain(trial.line, asked), "one move is given different reasons");
  if (!reason) return;
  expect(!reason->sentence.empty(), "the reason {} has no sentence", quote(reason->kind));
  const Frame frame = trial.draw({.seat = status.turn, .marked = reason->marks});
  for (const std::string& mark : reason->marks) {
    expect(frame.marks || std::ranges::count(frame.targets, mark, &Target::id) > 0,
           "the reason {} marks {}, which is no target and is not drawn", quote(reason->kind),
           quote(mark));
  }
}

/// How long a search goes on after `allowed`, when it is either told to stop or timed to end then.
Milliseconds overrun(Trial& trial, const SearchRequest& request, Milliseconds allowed) {
  std::stop_source stop;
  const auto due = SteadyClock::now() + allowed;
  const std::jthread teller([&](const std::stop_token& answered) {
    // A search that ignores its clock is ended all the same, once it has failed.
    const bool timed = request.movetime == allowed;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(
        lock, answered, timed ? due + 2 * trial.effort.stop_time : due, [] { return false; });
    stop.request_stop();
  });
  trial.think_with(*trial.game, request, stop.get_token());
  return std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - due);
}

/// The best of a few tries counts, since the machine may be busy with something else.
void judge_overrun(Trial& trial, const SearchRequest& request, Milliseconds allowed,
                   std::string_view after) {
  Milliseconds least = Milliseconds::max();
  for (int tries = 0; tries < 4 && least > trial.effort.stop_time; ++tries) {
    least = std::min(least, overrun(trial, request, allowed));
  }
  expect(least <= trial.effort.stop_time, "a search went on for {} ms after {}", least.count(),
         after);
}

}  // namespace

void try_levels(Trial& trial) {
  const std::vector<Level>& levels = trial.game->info().levels;
  const auto positions = trial.some_positions(40);
  trial.steps *= levels.size();
  std::set<std::string> slow;
  for (const Line& position : positions) {
    const Status status = trial.visit(position);
    auto fresh = trial.facilities.open();
    for (const Level& level : levels) {
      trial.advance();
      if (!awaits_choice(status) || slow.contains(level.id)) continue;
      const SearchRequest request{
          .level = level.id, .seed = trial.random.next(), .movetime = brief_search};
      if (!judge_level(trial, request, *fresh)) slow.insert(level.id);
    }
    if (awaits_choice(status)) judge_line(trial, analyse_briefly(trial));
  }
}

void try_hints(Trial& trial) {
  for (const Line& position : trial.some_positions(10)) {
    trial.advance();
    if (!awaits_choice(trial.visit(position))) continue;
    const Report hint = analyse_briefly(trial);
    const Status end = judge_line(trial, hint);
    const bool whole = hint.proof == Proof::win && hint.distance == std::ssize(hint.line);
    expect(!whole || end.verdict == Verdict::first, "the solution {} does not solve it",
           quote(join(hint.line)));
  }
}

void try_rolls(Trial& trial) {
  constexpr std::size_t enough = 5;
  trial.steps = enough;
  for (const Line& game : trial.games) {
    const auto replay = trial.game->replay(game, {});
    if (!replay) continue;
    const auto roll = std::ranges::find_if(replay->plies, &Ply::rolled);
    if (roll == replay->plies.end()) continue;
    trial.advance();
    trial.visit({game.options,
                 game.position,
                 {game.moves.begin(), game.moves.begin() + (roll - replay->plies.begin())}});
    judge_line(trial, analyse_briefly(trial));
    if (trial.taken == enough) return;
  }
  if (trial.taken == 0) trial.warn("it needs chance, but no roll was due in any random game");
}

void try_reasons(Trial& trial) {
  for (const Line& position : trial.some_positions(10)) {
    trial.advance();
    const Status status = trial.visit(position);
    if (!awaits_choice(status)) continue;
    const Report advice = analyse_briefly(trial);
    judge_reason(trial, status, {.line = advice.line, .proof = advice.proof});
    const Case<std::string> mistake = any_mistake(trial, status, advice);
    if (mistake.line.front() != advice.line.front()) judge_reason(trial, status, mistake);
  }
}

void try_stopping(Trial& trial) {
  constexpr Milliseconds allowed{40};
  for (const Line& position : trial.some_positions(100)) {
    trial.advance();
    if (!awaits_choice(trial.visit(position))) continue;
    // Without its book, a search of an opening has work to do.
    SearchRequest request{.level = trial.game->info().levels.back().id,
                          .movetime = std::chrono::minutes(1),
                          .book = false};
    for (const Purpose purpose : {Purpose::play, Purpose::analyse, Purpose::solve}) {
      request.purpose = purpose;
      judge_overrun(trial, request, allowed, "it was told to stop");
    }
    request.purpose = Purpose::analyse;
    request.movetime = allowed;
    judge_overrun(trial, request, allowed, "its time was up");
  }
}

}  // namespace parlor::plugin
