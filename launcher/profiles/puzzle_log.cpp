#include "profiles/puzzle_log.hpp"

#include <algorithm>
#include <vector>

namespace parlor::profiles {

bool PuzzleAttempt::due(Time now) const {
  constexpr std::chrono::days rest{3};
  return !solved && now - at >= rest;
}

void PuzzleRecord::keep(const std::string& puzzle) {
  if (std::ranges::find(found, puzzle) == found.end()) found.push_back(puzzle);
}

const PuzzleAttempt* PuzzleRecord::attempt(std::uint64_t key) const {
  const auto tried = attempts.find(key);
  return tried == attempts.end() ? nullptr : &tried->second;
}

int PuzzleRecord::difficulty() const {
  constexpr int steps = 6;  // From one difficulty to the next.
  constexpr int up = steps / 3;
  constexpr int down = steps / 2;
  std::vector<PuzzleAttempt> in_order;
  for (const auto& [key, tried] : attempts) {
    if (tried.difficulty > 0) in_order.push_back(tried);
  }
  std::ranges::stable_sort(in_order, {}, &PuzzleAttempt::turn);
  int skill = steps;
  for (const PuzzleAttempt& tried : in_order) {
    if (!tried.solved) {
      skill = std::max(steps, skill - down);
    } else if (tried.difficulty >= skill / steps) {
      skill += up;
    }
  }
  return skill / steps;
}

const PuzzleRecord& PuzzleLog::of(std::string_view game) const {
  static const PuzzleRecord blank;
  const auto record = by_game.find(game);
  return record == by_game.end() ? blank : record->second;
}

int PuzzleLog::solved() const {
  int count = 0;
  for (const auto& [game, record] : by_game) {
    for (const auto& [key, tried] : record.attempts) {
      if (tried.solved && tried.difficulty > 0) ++count;
    }
  }
  return count;
}

void PuzzleLog::join(const PuzzleLog& theirs) {
  for (const auto& [game, other] : theirs.by_game) {
    PuzzleRecord& own = by_game[game];
    for (const std::string& puzzle : other.found) own.keep(puzzle);
    for (const auto& [key, tried] : other.attempts) {
      PuzzleAttempt& kept = own.attempts.try_emplace(key, tried).first->second;
      kept = std::max(kept, tried);
    }
  }
}

}  // namespace parlor::profiles
