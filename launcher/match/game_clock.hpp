// Two players' clocks, of which at most one runs.
#pragma once

#include <array>
#include <chrono>
#include <optional>

#include <parlor/rules.hpp>

namespace parlor::match {

/// It reads no clock itself: `now` is from any that stands still while the machine sleeps.
class GameClock {
 public:
  using Time = std::chrono::milliseconds;
  using BySeat = std::array<Time, 2>;

  /// Below this a reading shows tenths of a second.
  static constexpr Time last_seconds = std::chrono::seconds(10);

  GameClock(BySeat left, BySeat increment) : left_(left), increment_(increment) {}

  const BySeat& left() const { return left_; }
  const BySeat& increment() const { return increment_; }
  std::optional<Seat> running() const { return running_; }
  /// The seat whose time has run out.
  std::optional<Seat> fallen() const;

  /// Charges the clock that has been running, and from now on runs this one, or none. Call it at
  /// least when `next_tick` says: a far longer gap means that Parlor was stopped, and is free.
  void run(std::optional<Seat> seat, Time now);
  /// Takes from the clock that is running.
  void charge(Time time);
  void add_increment(Seat seat) { left_[index(seat)] += increment_[index(seat)]; }
  void set(BySeat left) { left_ = left; }
  /// That seat's time never quite runs out.
  void spare(Seat seat) { spared_ = seat; }

  /// Until the running clock's reading changes.
  std::optional<Time> next_tick() const;
  /// The same for any clock with so much left.
  static Time tick_at(Time left);
  /// What the seat can afford to spend on its next move.
  Time budget(Seat seat) const;

 private:
  BySeat left_;
  BySeat increment_;
  std::optional<Seat> running_;
  std::optional<Seat> spared_;
  Time read_at_{};
};

}  // namespace parlor::match
