#include "match/players/outside_program.hpp"

#include <algorithm>

namespace parlor::match {

using platform::Waited;

Waited OutsideProgram::read_line(std::string& line, const platform::Patience& patience) {
  constexpr std::size_t mouthful = 4096;
  if (patience.stop().stop_requested()) return Waited::stopped;
  if (patience.ran_out()) return Waited::timed_out;
  while (unread_.find('\n') == std::string::npos && unread_.size() < longest_line) {
    const Waited waited = process_.channel().fill(unread_, unread_.size() + 1, patience);
    if (waited != Waited::done) return waited;
    // Whatever has come with that byte.
    process_.channel().fill(unread_, unread_.size() + mouthful, platform::Patience::lasting({}));
  }
  const std::size_t length = std::min(unread_.find('\n'), unread_.size());
  line = unread_.substr(0, length);
  unread_.erase(0, length + 1);
  if (line.ends_with('\r')) line.pop_back();
  return Waited::done;
}

}  // namespace parlor::match
