// A game's own opponent, at one of its levels.
#pragma once

#include <string>
#include <utility>

#include "match/players/player.hpp"
#include "match/thinker.hpp"

namespace parlor::match {

class Computer final : public Player {
 public:
  /// The thinker must outlive it.
  Computer(Thinker& thinker, SearchRequest search)
      : thinker_(thinker), search_(std::move(search)) {}

  /// From the next question on.
  void set_level(std::string level) { search_.level = std::move(level); }

  void begin(std::uint64_t seed) override { search_.seed = seed; }
  void ask(const Match& match, Respond respond) override {
    thinker_.start(match.line(), search_, [respond = std::move(respond)](const auto& report) {
      respond(Move{report.line.at(0)});
    });
  }
  void cancel() override { thinker_.cancel(); }

 private:
  Thinker& thinker_;
  SearchRequest search_;
};

}  // namespace parlor::match
