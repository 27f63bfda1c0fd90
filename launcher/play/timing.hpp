// The clocks of a timed game, kept in step with its moves and its save.
#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "match/game_clock.hpp"
#include "match/match.hpp"
#include "platform/clock.hpp"
#include "profiles/saved_game.hpp"

namespace parlor::play {

/// Every change is in the saved game's readings at once.
class Timing {
 public:
  /// The game has time controls, and must outlive it.
  Timing(profiles::SavedGame& game, platform::Clock now);

  const match::GameClock& clock() const { return clock_; }
  /// Until the reading that is shown changes.
  std::optional<std::chrono::steady_clock::time_point> due() const { return due_; }

  /// From now on that seat's clock runs, or none.
  void run(std::optional<Seat> seat);
  void elapse(std::chrono::milliseconds time);
  /// The match has gone on by that many new plies.
  void moved(const match::Match& match, std::size_t plies);
  /// It has gone back or forward, and the clocks read as they did there.
  void went_to(const match::Match& match);

 private:
  match::GameClock::BySeat full_time() const;

  profiles::SavedGame& game_;
  platform::Clock now_;
  match::GameClock clock_;
  std::optional<std::chrono::steady_clock::time_point> due_;
};

}  // namespace parlor::play
