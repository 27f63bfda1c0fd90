// Requests to the engine, and whole games, for the Chess tests.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <memory>
#include <string>

#include "ai/engine.hpp"
#include "positions.hpp"

namespace chess::test {

inline Engine::Thinking at_level(const std::string& level, std::uint64_t seed = 0) {
  return {.request = {.level = level, .seed = seed}};
}

/// An analysis that is ended by its depth, since the clock would make a test depend on the machine.
inline Engine::Thinking analysis_to(int depth, int threads = 1) {
  const auto reached = std::make_shared<std::atomic<bool>>(false);
  return {.request = {.purpose = parlor::Purpose::analyse,
                      .movetime = std::chrono::hours(1),
                      .threads = threads},
          .stopped = [reached] { return reached->load(); },
          .report = [=](const Engine::Finding& found) { *reached = found.depth >= depth; }};
}

/// Plays to the end by every rule. `levels` has the level of the side to move, then its opponent's.
inline parlor::Outcome play_out(Game game, const std::array<std::string, 2>& levels,
                                std::uint64_t seed) {
  Engine engine;
  std::vector<std::uint64_t> history;
  while (!game.outcome().over()) {
    if (game.adjudicate().over()) return game.adjudicate();
    if (std::ranges::count(history, game.key()) == 2) return parlor::Outcome::draw("repetition");
    Engine::Thinking thinking = at_level(levels[history.size() % 2], seed + history.size());
    thinking.history = history;
    history.push_back(game.key());
    game.play(engine.think(game, thinking).line[0]);
  }
  return game.outcome();
}

/// Whether the mover can force mate within so many of its own moves, by trying everything.
inline bool mates_within(const Game& game, int moves);

inline bool mated_within(const Game& game, int moves) {
  if (game.outcome().over()) return game.board().in_check();
  if (moves == 0) return false;
  const Moves defences = game.moves();
  return std::ranges::all_of(
      defences, [&](Move defence) { return mates_within(parlor::after(game, defence), moves); });
}

inline bool mates_within(const Game& game, int moves) {
  const Moves tries = game.moves();
  return std::ranges::any_of(
      tries, [&](Move move) { return mated_within(parlor::after(game, move), moves - 1); });
}

}  // namespace chess::test
