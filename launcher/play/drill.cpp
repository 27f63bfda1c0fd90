#include "play/drill.hpp"

#include <algorithm>
#include <chrono>

#include "match/review.hpp"
#include "play/replay.hpp"

namespace parlor::play {

using profiles::PracticePosition;

std::unique_ptr<Drill> Drill::next(const Room& room, std::uint64_t last) {
  const auto& kept = room.profile.practice();
  std::vector<PracticePosition> order(kept.rbegin(), kept.rend());
  const auto present = std::ranges::find(order, last, &PracticePosition::id);
  if (present != order.end()) std::ranges::rotate(order, present + 1);
  std::ranges::stable_sort(order, {}, &PracticePosition::solved);
  for (const PracticePosition& puzzle : order) {
    if (room.games.find(puzzle.game) == nullptr || !room.profile.may_play(puzzle.game)) continue;
    const auto game = room.games.open(puzzle.game);
    if (!game) continue;
    auto match = open_match(**game, game_behind(puzzle));
    if (!match || match->over()) continue;
    return std::make_unique<Drill>(room, puzzle, *game, std::move(*match));
  }
  return nullptr;
}

Drill::Drill(const Room& room, PracticePosition puzzle, std::shared_ptr<plugin::Game> game,
             match::Match match)
    : room_(room),
      puzzle_(std::move(puzzle)),
      game_(std::move(game)),
      match_(std::move(match)),
      worker_(room.mailbox) {}

void Drill::answer(const std::string& move) {
  if (phase_ != Phase::asking) return;
  match::Match tried = match_;
  if (auto refusal = tried.play(move)) {
    news_.emplace_back(Refused{std::move(refusal->reason)});
    return;
  }
  const plugin::Line answered = match::shortened(tried.line(), match_.played() + 1);
  const std::string& name = answered.moves.back();
  if (name == puzzle_.played_move) return conclude(name, false);
  news_.emplace_back(Tried{answered});
  if (name == puzzle_.better_move) return conclude(name, true);
  check(answered);
}

/// There may be several good moves, so the engine compares this one with its own.
void Drill::check(const plugin::Line& answered) {
  const auto engine = room_.games.open(puzzle_.game);
  if (!engine) return conclude(answered.moves.back(), false);
  phase_ = Phase::checking;
  news_.emplace_back(Checking{});
  worker_.run([this, game = *engine, line = match_.line(), answered](const base::Job& job) {
    constexpr std::chrono::milliseconds time{400};
    const std::string& move = answered.moves.back();
    const match::Assessment after = match::assess(*game, answered, time, job.stop());
    const match::Assessment before = match::assess(*game, line, time, job.stop());
    const bool right = match::judge(before, move, after).grade == match::Grade::sound;
    job.post([this, move, right] { conclude(move, right); });
  });
}

void Drill::conclude(const std::string& move, bool right) {
  phase_ = right ? Phase::solved : Phase::asking;
  news_.emplace_back(Judged{move, right});
  if (right && !revealed_) room_.profile.solve_practice(puzzle_.id);
}

}  // namespace parlor::play
