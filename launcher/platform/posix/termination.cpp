// Turns SIGTERM and SIGINT into an ordinary call.
#include "platform/termination.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <utility>

#include "platform/posix/system.hpp"

namespace parlor::platform {
namespace {

/// A signal handler can reach only static data, and writing is one of the few things it may do.
const PipeEnds& termination_requests() {
  static const PipeEnds requests;
  return requests;
}

void post_request(char request) {
  const int interrupted_errno = errno;
  [[maybe_unused]] const ssize_t put = ::write(termination_requests().writing.get(), &request, 1);
  errno = interrupted_errno;
}

constexpr char from_signal = '!';
constexpr char from_destructor = '.';

std::atomic<bool>& termination_has_come() {
  static std::atomic<bool> has_come = false;
  return has_come;
}

void handle_termination_with(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  for (const int number : {SIGTERM, SIGINT}) ::sigaction(number, &action, nullptr);
}

}  // namespace

TerminationWatch::TerminationWatch(std::function<void()> on_request) {
  termination_has_come() = false;
  const int requests = termination_requests().reading.get();
  thread_ = std::jthread([requests, on_request = std::move(on_request)] {
    for (char request = 0; request != from_destructor;) {
      const ssize_t got = ::read(requests, &request, 1);
      if (got < 0 && errno != EINTR) return;
      if (got == 1 && request == from_signal) on_request();
    }
  });
  handle_termination_with([](int) {
    termination_has_come() = true;
    post_request(from_signal);
  });
}

TerminationWatch::~TerminationWatch() {
  handle_termination_with(SIG_DFL);
  post_request(from_destructor);
}

bool termination_requested() { return termination_has_come(); }

}  // namespace parlor::platform
