// Timing a piece of work, by the wall clock and by the processor time that it took.
#pragma once

#include <chrono>
#include <ctime>

namespace parlor::cli {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  /// Of all threads together. A busy machine disturbs it far less than the wall clock.
  double processor_seconds() const {
    return static_cast<double>(std::clock() - processor_began_) / CLOCKS_PER_SEC;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point began_ = Clock::now();
  std::clock_t processor_began_ = std::clock();
};

}  // namespace parlor::cli
