// Another program, spoken to in lines of text.
#pragma once

#include <string>

#include "platform/process.hpp"

namespace parlor::match {

/// It is not confined, and is killed with its owner.
class OutsideProgram {
 public:
  /// Longer lines arrive in pieces.
  static constexpr std::size_t longest_line = 1 << 16;

  /// The shell runs the command. Throws std::system_error if the shell cannot be started.
  explicit OutsideProgram(const std::string& command) : process_(platform::ShellCommand{command}) {}

  platform::Waited send_line(const std::string& line, const platform::Patience& patience) const {
    return process_.channel().send(line + "\n", patience);
  }
  /// Without its ending. Patience runs out even while lines keep coming.
  platform::Waited read_line(std::string& line, const platform::Patience& patience);

  const platform::ProcessEnd& end() { return process_.end(); }

 private:
  platform::Process process_;
  std::string unread_;
};

}  // namespace parlor::match
