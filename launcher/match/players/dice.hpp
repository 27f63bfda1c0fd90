// Chance, in a game that rolls.
#pragma once

#include <cstdint>

#include "match/players/player.hpp"

namespace parlor::match {

/// A roll depends only on the seed and on how many plies came before it, so taking a move back
/// and making it again brings the same one. It responds at once.
class Dice final : public Player {
 public:
  void begin(std::uint64_t seed) override { seed_ = seed; }
  void ask(const Match& match, Respond respond) override;

 private:
  std::uint64_t seed_ = 0;
};

/// The outcome of the roll that is due after that many plies.
const std::string& outcome_for(const plugin::Status& status, std::uint64_t seed, std::size_t plies);

/// What a search is told of a game's seed. Where the game rolls, that is too little to work the
/// rolls out from.
std::uint64_t seed_for_searches(const Info& info, std::uint64_t seed);

/// Whether the game asks for a seed at its start, for a random set-up.
bool is_dealt(const Info& info);
/// The options, with that seed drawn from the game's own unless they have one.
Options with_deal(const Info& info, Options options, std::uint64_t seed);
/// Those that say which rules are played.
Options without_deal(Options options);

}  // namespace parlor::match
