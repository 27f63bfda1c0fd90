// The conformance rules about searches.
#include <condition_variable>
#include <mutex>
#include <thread>

#include <parlor/text.hpp>

#include "plugin/conformance/trial.hpp"

namespace parlor::plugin {
namespace {

using Milliseconds = std::chrono::milliseconds;
using SteadyClock = std::chrono::steady_clock;

void judge_line(Trial& trial, const Report& report) {
  Line line = trial.line;
  line.moves.insert(line.moves.end(), report.line.begin(), report.line.end());
  expect(static_cast<bool>(trial.game->status(line)), "a search expects the illegal line {}",
         quote(join(report.line)));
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
  trial.game->think(trial.line, request, stop.get_token(), {});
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
  for (const Line& position : trial.some_positions(40)) {
    if (trial.visit(position).over()) continue;
    const auto fresh = trial.open();
    SearchRequest request{.seed = trial.random.next(), .movetime = Milliseconds(30)};
    for (const Level& level : trial.game->info().levels) {
      request.level = level.id;
      const Report report = trial.game->think(position, request, {}, {});
      judge_line(trial, report);
      if (Thinking<std::string>{request}.timed()) continue;
      const std::string again = fresh->think(position, request, {}, {}).line.front();
      expect(again == report.line.front(), "with the seed {}, {} played {} and then {}",
             request.seed, level.id, report.line.front(), again);
    }
    request.purpose = Purpose::analyse;
    judge_line(trial, trial.game->think(position, request, {}, {}));
  }
}

void try_stopping(Trial& trial) {
  constexpr Milliseconds allowed{40};
  for (const Line& position : trial.some_positions(100)) {
    if (trial.visit(position).over()) continue;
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
