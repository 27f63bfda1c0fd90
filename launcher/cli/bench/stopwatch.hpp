// Timing a piece of work, by the wall clock and by the processor time that it took.
#pragma once

#include <chrono>

#include "platform/clock.hpp"

namespace parlor::cli {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  /// Of all threads together. A busy machine disturbs it far less than the wall clock.
  double processor_seconds() const {
    return std::chrono::duration<double>(platform::processor_time() - processor_began_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point began_ = Clock::now();
  std::chrono::nanoseconds processor_began_ = platform::processor_time();
};

}  // namespace parlor::cli
