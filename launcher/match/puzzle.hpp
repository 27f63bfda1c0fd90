// A position with one clearly best move, and the text in which a game ships them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plugin/game.hpp"

namespace parlor::match {

/// What the one move does that no other does.
enum class Goal : std::uint8_t {
  win,   ///< The solution ends the game.
  save,  ///< Every other move loses by force, soon.
  gain,
  hold,
};

inline constexpr int hardest_puzzle = 5;

struct Puzzle {
  int difficulty = 1;
  Goal goal = Goal::win;
  plugin::Line line;
  /// The solver's moves, with the replies and any passes between.
  std::vector<std::string> solution;

  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// The name of the embedded file.
inline constexpr const char* puzzles_asset = "puzzles.txt";

/// Some thousands of puzzles, which the window can read and sort within a frame or two.
inline constexpr std::size_t most_puzzle_bytes = 256 << 10;

/// A heading, then a line a puzzle, with tabs between its fields:
///
///   parlor-puzzles 1 GAME RULES_VERSION
///   DIFFICULTY  GOAL  KEY=VALUE…  SOLUTION…  MOVES…  POSITION
std::string write_puzzles(const Info& info, std::span<const Puzzle> puzzles);
/// Refuses those of another game or of other rules, and names a line that is faulty. It does not
/// replay them.
Result<std::vector<Puzzle>> read_puzzles(const Info& info, std::string_view text);

}  // namespace parlor::match
