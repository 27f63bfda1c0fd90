// Turns SIGTERM and SIGINT into an ordinary call.
#include "platform/termination.hpp"

#include <semaphore.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace parlor::platform {
namespace {

/// A signal handler can reach only static data, and posting is one of the few things it may do.
sem_t* termination_requests() {
  static sem_t requests;
  return &requests;
}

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
  ::sem_init(termination_requests(), 0, 0);
  thread_ = std::jthread([on_request = std::move(on_request)](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      if (::sem_wait(termination_requests()) == 0 && !stop.stop_requested()) on_request();
    }
  });
  handle_termination_with([](int) {
    termination_has_come() = true;
    ::sem_post(termination_requests());
  });
}

TerminationWatch::~TerminationWatch() {
  handle_termination_with(SIG_DFL);
  thread_.request_stop();
  ::sem_post(termination_requests());
}

bool termination_requested() { return termination_has_come(); }

}  // namespace parlor::platform
