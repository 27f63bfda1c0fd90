// Shows on standard error how far a long command has come.
#pragma once

#include <chrono>
#include <string_view>

#include "platform/terminal.hpp"

namespace parlor::cli {

/// A terminal gets one line that keeps changing. Anything else gets a line every few seconds.
class ProgressLine {
 public:
  void show(std::string_view work, float share);
  /// Call it before printing anything else.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  Clock::duration pause() const;

  bool at_terminal_ = platform::errors_go_to_terminal();
  bool shown_ = false;
  Clock::time_point quiet_since_ = Clock::now();
};

}  // namespace parlor::cli
