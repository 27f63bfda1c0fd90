// The yardstick for the weakest levels.
#pragma once

#include <parlor/random.hpp>

#include "match/players/player.hpp"

namespace parlor::match {

/// Takes a win in one, and otherwise any move. It responds at once.
class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(plugin::Game& game) : game_(game) {}

  void begin(std::uint64_t seed) override { random_ = Random(seed); }
  void ask(const Match& match, Respond respond) override;

 private:
  plugin::Game& game_;
  Random random_{0};
};

}  // namespace parlor::match
