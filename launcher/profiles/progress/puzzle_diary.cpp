#include "profiles/progress/puzzle_diary.hpp"

#include <algorithm>

namespace parlor::profiles {
namespace {

bool join_puzzle_logs(PuzzleLog& ours, const PuzzleLog& theirs) {
  ours.join(theirs);
  return true;
}

}  // namespace

PuzzleDiary::PuzzleDiary(ProfileFiles& files)
    : files_(files), log_(files.read<PuzzleLog>(files.folder().puzzles(), join_puzzle_logs)) {}

void PuzzleDiary::note(const std::string& game, std::uint64_t key, PuzzleAttempt attempt) {
  constexpr int last_turn = 999'999'999;
  auto& attempts = log_.by_game[game].attempts;
  attempt.turn = 1;
  for (const auto& [other, earlier] : attempts) {
    attempt.turn = std::max(attempt.turn, std::min(earlier.turn, last_turn) + 1);
  }
  attempts[key] = attempt;
  files_.write(files_.folder().puzzles(), log_);
}

void PuzzleDiary::keep_found(const std::string& game, const std::string& puzzle) {
  log_.by_game[game].keep(puzzle);
  files_.write(files_.folder().puzzles(), log_);
}

void PuzzleDiary::take_in(const Arrival& arrival) { files_.join(arrival, log_, join_puzzle_logs); }

}  // namespace parlor::profiles
