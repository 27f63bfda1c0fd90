// A game's own opponent, at one of its levels, or an outside engine in its place.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "match/game_clock.hpp"
#include "match/players/player.hpp"
#include "match/players/uci_engine.hpp"
#include "match/thinker.hpp"

namespace parlor::match {

/// It never resigns, since a learner needs to play a win out.
class Computer final : public Player {
 public:
  /// The thinker must outlive it.
  Computer(Thinker& thinker, SearchRequest search)
      : thinker_(thinker), search_(std::move(search)), usual_time_(search_.movetime) {}
  ~Computer() override { set_engine({}); }

  /// Each applies from the next question on.
  void set_level(std::string level) { search_.level = std::move(level); }
  /// Null for the game's own search. Only the thinker may use the engine from now on.
  void set_engine(std::shared_ptr<UciEngine> engine) {
    thinker_.dispose(std::exchange(engine_, std::move(engine)));
  }
  void mind_clocks(const GameClock& clock, Seat own);

  void begin(std::uint64_t seed) override { search_.seed = seed; }
  void ask(const Match& match, Respond respond) override;
  void consider_draw(const Match& match, Seat own, Respond respond) override;
  void cancel() override { thinker_.cancel(); }

 private:
  /// Responds with what `decide` makes of a search, or with the engine's breakdown.
  void search(const Match& match, const SearchRequest& request,
              std::function<Act(const plugin::Report&)> decide, Respond respond);

  Thinker& thinker_;
  SearchRequest search_;
  std::chrono::milliseconds usual_time_;
  std::shared_ptr<UciEngine> engine_;
};

}  // namespace parlor::match
