#include "match/game_clock.hpp"

#include <algorithm>
#include <utility>

namespace parlor::match {

using namespace std::chrono_literals;

std::optional<Seat> GameClock::fallen() const {
  for (const Seat seat : {Seat::first, Seat::second}) {
    if (left_[index(seat)] <= 0ms) return seat;
  }
  return std::nullopt;
}

void GameClock::run(std::optional<Seat> seat, Time now) {
  constexpr Time longest_gap = 3s;
  if (const Time gap = now - std::exchange(read_at_, now); gap <= longest_gap) charge(gap);
  running_ = seat;
}

void GameClock::charge(Time time) {
  if (!running_) return;
  Time& left = left_[index(*running_)];
  left = std::max(left - time, running_ == spared_ ? std::min<Time>(left, 100ms) : 0ms);
}

std::optional<GameClock::Time> GameClock::next_tick() const {
  if (!running_) return std::nullopt;
  return tick_at(left_[index(*running_)]);
}

GameClock::Time GameClock::tick_at(Time left) {
  left = std::max<Time>(left, 1ms);
  const Time step = left > last_seconds ? 1000ms : 100ms;
  return (left - 1ms) % step + 1ms;
}

GameClock::Time GameClock::budget(Seat seat) const {
  constexpr int moves_to_go = 30;
  const Time left = left_[index(seat)];
  return std::max<Time>(std::min(left / moves_to_go + increment_[index(seat)] * 3 / 4, left / 3),
                        1ms);
}

}  // namespace parlor::match
