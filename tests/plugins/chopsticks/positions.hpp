// Positions for the Chopsticks tests.
#pragma once

#include <string>
#include <vector>

#include <parlor/notation.hpp>
#include <parlor/view.hpp>

#include "chopsticks/rules.hpp"

namespace chopsticks::testing {

inline constexpr std::array<RuleSet, 4> rule_sets = {{{Overflow::rollover, Splits::bump},
                                                      {Overflow::rollover, Splits::any},
                                                      {Overflow::cutoff, Splits::bump},
                                                      {Overflow::cutoff, Splits::any}}};

inline Game at(std::string_view position, const parlor::Options& options = {}) {
  return *Game::parse(position, options);
}

/// Every unfinished position with the first seat to move.
inline std::vector<Game> every_position(RuleSet rules) {
  std::vector<Game> games;
  for (std::size_t key = 0; key < Game::key_count / 2; ++key) {
    const Game game = Game::from_key(rules, key);
    if (!game.outcome().over()) games.push_back(game);
  }
  return games;
}

/// The settled scene in which `before` has just had `move` played.
inline parlor::Scene<Game> scene_after(const Game& before, const Move& move) {
  parlor::Scene<Game> scene;
  scene.moves = {move};
  scene.last = move;
  scene.before = before;
  scene.outcome = parlor::after(before, move).outcome();
  return scene;
}

}  // namespace chopsticks::testing
