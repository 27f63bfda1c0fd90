// How a profile has fared with each game's puzzles, and those that were found for it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

/// The latest one at a puzzle.
struct PuzzleAttempt {
  Time at;
  int turn = 0;         ///< From 1. Orders a game's attempts, whatever the clock did.
  int difficulty = 0;   ///< 0 for one of the profile's own mistakes.
  bool solved = false;  ///< At the first try, and without being shown.

  auto operator<=>(const PuzzleAttempt&) const = default;

  /// It was missed some days ago.
  bool due(Time now) const;
};

struct PuzzleRecord {
  /// By the key of a puzzle's position, or the id of a practice position.
  std::map<std::uint64_t, PuzzleAttempt> attempts;
  std::vector<std::string> found;  ///< Each as a file with one puzzle.

  bool operator==(const PuzzleRecord&) const = default;

  /// One that is already there is left as it is.
  void keep(const std::string& puzzle);
  /// Null if it has never been tried.
  const PuzzleAttempt* attempt(std::uint64_t key) const;
  /// From 1. Three puzzles solved raise it by one, and two missed lower it.
  int difficulty() const;
};

struct PuzzleLog {
  std::map<std::string, PuzzleRecord, std::less<>> by_game;

  const PuzzleRecord& of(std::string_view game) const;
  /// Without the profile's own mistakes.
  int solved() const;
  /// The later attempt at each puzzle counts, and all that either has found is kept.
  void join(const PuzzleLog& theirs);
};

}  // namespace parlor::profiles
