// A game's own opponent, at one of its levels.
#pragma once

#include <chrono>
#include <string>
#include <utility>

#include "match/game_clock.hpp"
#include "match/players/player.hpp"
#include "match/thinker.hpp"

namespace parlor::match {

/// It never resigns, since a learner needs to play a win out.
class Computer final : public Player {
 public:
  /// The thinker must outlive it.
  Computer(Thinker& thinker, SearchRequest search)
      : thinker_(thinker), search_(std::move(search)), usual_time_(search_.movetime) {}

  /// Each applies from the next question on.
  void set_level(std::string level) { search_.level = std::move(level); }
  void mind_clocks(const GameClock& clock, Seat own);

  void begin(std::uint64_t seed) override { search_.seed = seed; }
  void ask(const Match& match, Respond respond) override;
  void consider_draw(const Match& match, Seat own, Respond respond) override;
  void cancel() override { thinker_.cancel(); }

 private:
  Thinker& thinker_;
  SearchRequest search_;
  std::chrono::milliseconds usual_time_;
};

}  // namespace parlor::match
