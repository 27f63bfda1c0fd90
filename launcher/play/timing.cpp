#include "play/timing.hpp"

#include <algorithm>
#include <utility>

#include "play/setup.hpp"

namespace parlor::play {

Timing::Timing(profiles::SavedGame& game, platform::Clock now)
    : game_(game),
      now_(std::move(now)),
      clock_(full_time(), {game.particulars.clock_settings->front().increment,
                           game.particulars.clock_settings->back().increment}) {
  if (!game_.clocks) game_.clocks.emplace().left = full_time();
  clock_.set(game_.clocks->left);
  if (const auto computer = computer_seat(game_)) clock_.spare(*computer);
}

match::GameClock::BySeat Timing::full_time() const {
  const auto& [first, second] = game_.particulars.clock_settings.value();
  return {first.time, second.time};
}

void Timing::run(std::optional<Seat> seat) {
  clock_.run(seat, now_().awake);
  game_.clocks->left = clock_.left();
  due_.reset();
  if (const auto tick = clock_.next_tick()) due_ = std::chrono::steady_clock::now() + *tick;
}

void Timing::elapse(std::chrono::milliseconds time) {
  clock_.charge(time);
  run(clock_.running());
}

void Timing::moved(const match::Match& match, std::size_t plies) {
  run(std::nullopt);
  auto& readings = game_.clocks->after_each_move;
  readings.resize(match.played() - plies);
  for (const match::Ply& ply : std::span(match.plies()).last(plies)) {
    if (ply.chosen()) clock_.add_increment(ply.seat);
    readings.push_back(clock_.left()[index(ply.seat)]);
  }
  game_.clocks->left = clock_.left();
}

void Timing::went_to(const match::Match& match) {
  run(std::nullopt);
  const auto& readings = game_.clocks->after_each_move;
  match::GameClock::BySeat left = full_time();
  for (std::size_t ply = 0; ply < std::min(match.played(), readings.size()); ++ply) {
    left[index(match.plies()[ply].seat)] = readings[ply];
  }
  clock_.set(left);
  game_.clocks->left = left;
}

}  // namespace parlor::play
