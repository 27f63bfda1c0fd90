// Runs risky work in a throw-away copy of this process.
#include "platform/isolation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <fstream>

#include "platform/descriptor.hpp"

namespace parlor::platform {
namespace {

void allow_growth_by(rlim_t bytes) {
  rlim_t pages = 0;
  if (!(std::ifstream("/proc/self/statm") >> pages)) return;
  const rlim_t most = pages * static_cast<rlim_t>(::sysconf(_SC_PAGESIZE)) + bytes;
  const rlimit limit{most, most};
  ::setrlimit(RLIMIT_AS, &limit);
}

[[noreturn]] void work_and_exit(const std::function<bool()>& work, std::span<std::byte> result,
                                int pipe) noexcept {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  allow_growth_by(rlim_t{512} << 20);
  for (bool going = work(); going && !result.empty();) {
    const ssize_t written = ::write(pipe, result.data(), result.size());
    going = written > 0;
    if (going) result = result.subspan(static_cast<std::size_t>(written));
  }
  ::_exit(0);
}

bool collect_result(int pipe, std::span<std::byte> result,
                    std::chrono::steady_clock::time_point deadline) {
  while (!result.empty()) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd watched{pipe, POLLIN, 0};
    const int ready = left.count() > 0 ? ::poll(&watched, 1, static_cast<int>(left.count())) : 0;
    if (ready < 0 && errno == EINTR) continue;
    const ssize_t count = ready > 0 ? ::read(pipe, result.data(), result.size()) : 0;
    if (count <= 0) return false;
    result = result.subspan(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace

bool run_isolated(const std::function<bool()>& work, std::span<std::byte> result,
                  std::chrono::steady_clock::time_point deadline) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return false;
  const Descriptor reading(ends[0]);
  Descriptor writing(ends[1]);
  const pid_t child = ::fork();
  if (child < 0) return false;
  if (child == 0) work_and_exit(work, result, writing.get());
  writing = {};
  const bool whole = collect_result(reading.get(), result, deadline);
  ::kill(child, SIGKILL);
  while (::waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
  return whole;
}

}  // namespace parlor::platform
