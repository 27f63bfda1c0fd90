// Turns SIGTERM and SIGINT, or the console's Ctrl+C and closing, into an ordinary call.
#pragma once

#include <functional>
#include <thread>

namespace parlor::platform {

/// While it lives, those signals do not end the process: each calls `on_request` on a thread that
/// otherwise sleeps. There is one at a time.
class TerminationWatch {
 public:
  explicit TerminationWatch(std::function<void()> on_request);
  TerminationWatch(const TerminationWatch&) = delete;
  TerminationWatch& operator=(const TerminationWatch&) = delete;
  ~TerminationWatch();

 private:
  std::jthread thread_;
};

/// Whether one of those signals has come to the present watch. Nobody is then there to be asked.
bool termination_requested();

}  // namespace parlor::platform
