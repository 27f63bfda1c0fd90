// When to give up waiting for another process.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <stop_token>
#include <utility>

namespace parlor::platform {

/// Time for which this process did not run, stopped or swapped out, does not count: whoever it is
/// waiting for has most likely not run either. For one thread.
class Patience {
 public:
  using Clock = std::chrono::steady_clock;

  /// Endless, unless it is stopped.
  Patience() = default;
  explicit Patience(std::stop_token stop) : stop_(std::move(stop)) {}
  static Patience lasting(Clock::duration time, std::stop_token stop = {}) {
    Patience patience(std::move(stop));
    patience.looked_at_ = Clock::now();
    patience.left_ = time;
    return patience;
  }

  const std::stop_token& stop() const { return stop_; }
  bool ran_out() const { return stop_.stop_requested() || next_wait() == Clock::duration::zero(); }

  /// How long to wait before asking again: zero when the time is up, and nothing if it is endless.
  /// A gap that is far longer than this shows that the process was away.
  std::optional<Clock::duration> next_wait(Clock::time_point now = Clock::now()) const {
    constexpr Clock::duration longest = std::chrono::milliseconds(250);
    if (!left_) return std::nullopt;
    const Clock::duration gap = now - std::exchange(looked_at_, now);
    if (gap <= 4 * longest) *left_ -= gap;
    return std::clamp(*left_, {}, longest);
  }

 private:
  std::stop_token stop_;
  mutable Clock::time_point looked_at_;
  mutable std::optional<Clock::duration> left_;
};

}  // namespace parlor::platform
