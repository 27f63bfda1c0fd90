// What is put to a player in Practice, and in which order.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "match/puzzle.hpp"
#include "profiles/practice.hpp"
#include "profiles/puzzle_log.hpp"

namespace parlor::play {

/// One of a game's puzzles, or one of the profile's own mistakes.
struct Exercise {
  std::string game;
  std::uint64_t key = 0;  ///< In the puzzle log.
  /// For a mistake its solution is the better move, and it has no goal and no difficulty.
  match::Puzzle puzzle;
  std::string mistake;   ///< The move that was played, if it is one.
  bool is_back = false;  ///< It was missed some days ago.

  bool own() const { return puzzle.difficulty == 0; }
};

/// Those missed some days ago, the oldest first. Then those never tried, the nearest to the
/// profile's difficulty first. Then the rest, by how long ago they were tried. Any that are
/// `passed` over come last.
std::vector<Exercise> puzzles_in_order(const Info& info, std::span<const match::Puzzle> puzzles,
                                       const profiles::PuzzleLog& log, profiles::Time now,
                                       const std::set<std::uint64_t>& passed);

/// It has not been solved, or was missed some days ago.
bool is_open(const profiles::PracticePosition& position, const profiles::PuzzleLog& log,
             profiles::Time now);

/// The newest first, going round from the one with the key `last`, and open ones before the rest.
std::vector<Exercise> mistakes_in_order(std::vector<profiles::PracticePosition> positions,
                                        const profiles::PuzzleLog& log, profiles::Time now,
                                        std::uint64_t last);

}  // namespace parlor::play
