// A child process that ends when its owner goes.
#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <future>
#include <string_view>
#include <system_error>

namespace parlor::platform {
namespace {

constexpr int first_unhanded = 10;

/// What a child that is not trusted may see: how to find libraries, and the sanitizers' settings.
bool is_harmless(std::string_view variable) {
  return variable.starts_with("LD_LIBRARY_PATH=") || variable.starts_with("ASAN_OPTIONS=") ||
         variable.starts_with("UBSAN_OPTIONS=") || variable.starts_with("TSAN_OPTIONS=");
}

std::vector<char*> environment_for(Trust trust) {
  std::vector<char*> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (trust == Trust::full || is_harmless(*variable)) variables.push_back(*variable);
  }
  variables.push_back(nullptr);
  return variables;
}

class Spawner {
 public:
  /// In a group of its own, the child is out of reach of the terminal's Ctrl+C, and can be killed
  /// together with its own children.
  Spawner() {
    ::posix_spawn_file_actions_init(&actions_);
    ::posix_spawnattr_init(&attributes_);
    sigset_t signals;
    ::sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes_, &signals);
    ::sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes_, &signals);
    ::posix_spawnattr_setflags(
        &attributes_, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  }
  Spawner(const Spawner&) = delete;
  Spawner& operator=(const Spawner&) = delete;
  ~Spawner() {
    ::posix_spawnattr_destroy(&attributes_);
    ::posix_spawn_file_actions_destroy(&actions_);
  }

  /// Each goes by way of a high number, so that placing one cannot overwrite the next.
  void hand(const std::vector<Handed>& handed) {
    for (int number = 0; number < first_unhanded; ++number) {
      const auto found = std::ranges::find(handed, number, &Handed::theirs);
      if (found != handed.end()) {
        raised_.emplace_back(::fcntl(found->ours, F_DUPFD_CLOEXEC, first_unhanded));
        if (!raised_.back()) throw std::system_error(errno, std::generic_category(), "fcntl");
        ::posix_spawn_file_actions_adddup2(&actions_, raised_.back().get(), number);
      } else if (number <= STDERR_FILENO) {
        ::posix_spawn_file_actions_addopen(&actions_, number, "/dev/null", O_RDWR, 0);
      } else {
        ::posix_spawn_file_actions_addclose(&actions_, number);
      }
    }
    ::posix_spawn_file_actions_addclosefrom_np(&actions_, first_unhanded);
  }

  int spawn(std::vector<std::string> arguments, Trust trust) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](auto& text) { return text.data(); });
    pid_t id = 0;
    const int error = ::posix_spawn(&id, pointers[0], &actions_, &attributes_, pointers.data(),
                                    environment_for(trust).data());
    if (error != 0) throw std::system_error(error, std::generic_category(), arguments[0]);
    return id;
  }

 private:
  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
  std::vector<Descriptor> raised_;
};

struct Started {
  int id = 0;
  Descriptor output;
};

Started start_child(ProcessPlan plan) {
  Started started;
  Descriptor their_output;
  std::array<int, 2> ends{};
  if (plan.trust == Trust::full) {
    plan.handed.push_back({STDERR_FILENO, STDERR_FILENO});
  } else if (plan.trust == Trust::limited && ::pipe2(ends.data(), O_CLOEXEC) == 0) {
    started.output = Descriptor(ends[0]);
    their_output = Descriptor(ends[1]);
    plan.handed.push_back({ends[1], STDOUT_FILENO});
    plan.handed.push_back({ends[1], STDERR_FILENO});
  }
  Spawner spawner;
  spawner.hand(plan.handed);
  started.id = spawner.spawn(std::move(plan.arguments), plan.trust);
  return started;
}

/// Closing the pipe afterwards makes a flood fail at its source, at no cost to us.
void relay_output(const Descriptor output) {
  const auto unsafe = [](char c) { return (c < ' ' || c > '~') && c != '\n' && c != '\t'; };
  std::array<char, 1024> text{};
  for (ssize_t left = 16 << 10; output && left > 0;) {
    const ssize_t got = ::read(output.get(), text.data(), text.size());
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) return;
    left -= got;
    std::replace_if(text.begin(), text.begin() + got, unsafe, '?');
    pollfd ours{STDERR_FILENO, POLLOUT};
    const bool has_room = ::poll(&ours, 1, 0) == 1 && ours.revents == POLLOUT;
    if (has_room && ::write(STDERR_FILENO, text.data(), got) < 0) return;
  }
}

void keep_child(const ProcessPlan& plan, std::promise<int> id) {
  Started started;
  try {
    started = start_child(plan);
  } catch (const std::system_error&) {
    return id.set_exception(std::current_exception());
  }
  id.set_value(started.id);
  relay_output(std::move(started.output));
  // The child is left a zombie, so that its id means no other process when `end` uses it.
  siginfo_t unused{};
  while (::waitid(P_PID, started.id, &unused, WEXITED | WNOWAIT) != 0 && errno == EINTR) continue;
}

}  // namespace

Process::Process(const ProcessPlan& plan) {
  std::promise<int> promised;
  auto id = promised.get_future();
  keeper_ = std::jthread(keep_child, plan, std::move(promised));
  id_ = id.get();
}

const ProcessEnd& Process::end() {
  if (ending_) return *ending_;
  ::kill(-id_, SIGKILL);
  ::kill(id_, SIGKILL);
  keeper_.join();
  int status = 0;
  ::waitpid(id_, &status, 0);
  if (WIFSIGNALED(status)) {
    ending_ = {.signal = ::strsignal(WTERMSIG(status)), .killed = WTERMSIG(status) == SIGKILL};
  } else {
    ending_ = {.status = WEXITSTATUS(status)};
  }
  return *ending_;
}

bool die_with_parent(int parent_id) {
  return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && ::getppid() == parent_id;
}

int own_process_id() { return ::getpid(); }

Stream reserve_standard_output() {
  Stream reserved(::fdopen(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "w"), std::fclose);
  if (!reserved) throw std::system_error(errno, std::generic_category(), "standard output");
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return reserved;
}

}  // namespace parlor::platform
