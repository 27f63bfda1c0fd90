// Games that the engine plays against itself, and the scores that are learned from them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "othello/ai/evaluation.hpp"
#include "othello/rules.hpp"

namespace othello {

/// One game without its passes. It is made of bytes, so files of them move between machines.
struct PlayedGame {
  enum class Choice : std::uint8_t { searched, random };
  struct Turn {
    Move move = pass;  ///< `pass` once the game is over.
    Choice choice = Choice::searched;
    std::int8_t half_discs = 0;  ///< The search's score for the mover, before the move.
  };

  static constexpr int most_plies = 60;
  std::array<Turn, most_plies> turns;
};

/// A position in which the mover has a move, and the final lead to expect from it.
struct Lesson {
  Board board;
  float discs;
};

/// Plays one game for each seed from `first_seed` on, searching `depth` plies.
std::vector<PlayedGame> play_games(Evaluation evaluation, std::uint64_t first_seed, int games,
                                   int depth);

/// Appends the positions of a game that have from `fewest` to `most` empty squares.
void add_lessons(const PlayedGame& game, int fewest, int most, std::vector<Lesson>& lessons);

}  // namespace othello
