#include "play/exercise.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "match/notebook.hpp"
#include "play/replay.hpp"

namespace parlor::play {
namespace {

bool is_due(const profiles::PuzzleAttempt* attempt, profiles::Time now) {
  return attempt != nullptr && attempt->due(now);
}

}  // namespace

std::vector<Exercise> puzzles_in_order(const Info& info, std::span<const match::Puzzle> puzzles,
                                       const profiles::PuzzleLog& log, profiles::Time now,
                                       const std::set<std::uint64_t>& passed) {
  const profiles::PuzzleRecord& record = log.of(info.id);
  std::vector<Exercise> order;
  for (const match::Puzzle& puzzle : puzzles) {
    const std::uint64_t key = match::key_of(info, puzzle.line);
    order.push_back({info.id, key, puzzle, "", is_due(record.attempt(key), now)});
  }
  const int difficulty = record.difficulty();
  const auto rank = [&](const Exercise& exercise) {
    const profiles::PuzzleAttempt* tried = record.attempt(exercise.key);
    const int above = exercise.puzzle.difficulty - difficulty;
    // Of two that are equally near, the harder comes first.
    const int distance = 2 * std::abs(above) + (above < 0 ? 1 : 0);
    return std::tuple(passed.contains(exercise.key), !exercise.is_back,
                      tried != nullptr ? tried->turn : 0, distance);
  };
  std::ranges::stable_sort(order, {}, rank);
  return order;
}

bool is_open(const profiles::PracticePosition& position, const profiles::PuzzleLog& log,
             profiles::Time now) {
  return !position.solved || is_due(log.of(position.game).attempt(position.id), now);
}

std::vector<Exercise> mistakes_in_order(std::vector<profiles::PracticePosition> positions,
                                        const profiles::PuzzleLog& log, profiles::Time now,
                                        std::uint64_t last) {
  std::ranges::reverse(positions);
  const auto present = std::ranges::find(positions, last, &profiles::PracticePosition::id);
  if (present != positions.end()) std::ranges::rotate(positions, present + 1);
  std::ranges::stable_partition(positions, [&](auto& one) { return is_open(one, log, now); });
  std::vector<Exercise> order;
  order.reserve(positions.size());
  for (const profiles::PracticePosition& position : positions) {
    order.push_back({position.game,
                     position.id,
                     {.difficulty = 0,
                      .line = line_of(game_behind(position)),
                      .solution = {position.better_move}},
                     position.played_move,
                     is_due(log.of(position.game).attempt(position.id), now)});
  }
  return order;
}

}  // namespace parlor::play
