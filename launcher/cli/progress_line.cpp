#include "cli/progress_line.hpp"

#include <utility>

#include <fmt/format.h>

namespace parlor::cli {

ProgressLine::Clock::duration ProgressLine::pause() const {
  return std::chrono::milliseconds(at_terminal_ ? 100 : 2000);
}

void ProgressLine::show(std::string_view work, float share) {
  if (Clock::now() < quiet_since_ + pause()) return;
  clear();
  const std::string percent = fmt::format("{}%", static_cast<int>(100 * share));
  fmt::print(stderr, "{:<8}{}{}", percent, work, at_terminal_ ? "" : "\n");
  shown_ = at_terminal_;
}

void ProgressLine::clear() {
  if (std::exchange(shown_, false)) fmt::print(stderr, "\r\033[K");
  quiet_since_ = Clock::now();
}

}  // namespace parlor::cli
