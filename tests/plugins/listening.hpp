// What a screen reader says of a game.
#pragma once

#include <algorithm>
#include <set>
#include <string>

#include <parlor/frame.hpp>
#include <parlor/random.hpp>

#include "support/catch.hpp"

namespace listening {

inline std::string label_of(const parlor::Frame& frame, const std::string& id) {
  const auto found = std::ranges::find(frame.targets, id, &parlor::Target::id);
  REQUIRE(found != frame.targets.end());
  return found->label;
}

/// The targets that are read out for the position, each as often as it is.
inline std::multiset<std::string> occupied(const parlor::Frame& frame) {
  std::multiset<std::string> ids;
  for (const parlor::Target& target : frame.targets) {
    if (!target.vacant) ids.insert(target.id);
  }
  return ids;
}

/// Plays at random. No two legal moves may sound alike, and each must fit the ABI.
template <class Game, class Speak>
void check_spoken_names(const Game& start, Speak speak) {
  parlor::Random random(1);
  for (int round = 0; round < 10; ++round) {
    Game game = start;
    for (int ply = 0; ply < 120 && !game.outcome().over(); ++ply) {
      const auto moves = game.moves();
      std::set<std::string> names;
      for (const auto& move : moves) names.insert(speak(game, move));
      REQUIRE(names.size() == moves.size());
      REQUIRE(std::ranges::all_of(names, [](const std::string& name) {
        return !name.empty() && name.size() <= 256 && name.find('\n') == std::string::npos;
      }));
      game.play(moves[random.below(moves.size())]);
    }
  }
}

}  // namespace listening
