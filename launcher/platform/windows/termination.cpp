// Turns the console's Ctrl+C and closing into an ordinary call.
#include "platform/termination.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

/// A console's handler can reach only static data.
struct Termination {
  std::mutex mutex;
  std::function<void()> on_request;
  std::atomic<bool> has_come = false;
};

Termination& termination() {
  static Termination state;
  return state;
}

/// Windows calls it on a new thread.
BOOL WINAPI handle_termination(DWORD event) {
  Termination& state = termination();
  state.has_come = true;
  if (const std::scoped_lock lock(state.mutex); state.on_request) state.on_request();
  // After these the process is ended as soon as the handler returns, and at the latest in seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

}  // namespace

TerminationWatch::TerminationWatch(std::function<void()> on_request) {
  const std::scoped_lock lock(termination().mutex);
  termination().has_come = false;
  termination().on_request = std::move(on_request);
  ::SetConsoleCtrlHandler(handle_termination, TRUE);
}

TerminationWatch::~TerminationWatch() {
  ::SetConsoleCtrlHandler(handle_termination, FALSE);
  const std::scoped_lock lock(termination().mutex);
  termination().on_request = nullptr;
}

bool termination_requested() { return termination().has_come; }

}  // namespace parlor::platform
