// A child process that ends when its owner goes.
#include "platform/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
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
#include <thread>

#include "platform/helper_output.hpp"
#include "platform/posix/system.hpp"
#include "platform/snapshot.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace parlor::platform {
namespace {

constexpr int first_unhanded = 10;

/// One of our descriptors, and the number under which the child has it.
struct Handed {
  int ours = -1;
  int theirs = -1;
};

struct Spawning {
  std::vector<std::string> arguments;  ///< The first is the program's path.
  std::vector<Handed> handed;          ///< The child has no others of ours.
  bool has_environment = false;
  bool relayed = false;
};

/// What a child that is not trusted may see: how to find libraries, and the sanitizers' settings.
bool is_harmless(std::string_view variable) {
  return variable.starts_with("LD_LIBRARY_PATH=") || variable.starts_with("ASAN_OPTIONS=") ||
         variable.starts_with("UBSAN_OPTIONS=") || variable.starts_with("TSAN_OPTIONS=");
}

std::vector<char*> environment_for(const Spawning& plan) {
  std::vector<char*> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (plan.has_environment || is_harmless(*variable)) variables.push_back(*variable);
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
    sigemptyset(&signals);  // A macro on macOS.
    ::posix_spawnattr_setsigmask(&attributes_, &signals);
    sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes_, &signals);
    short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF;
#ifdef POSIX_SPAWN_CLOEXEC_DEFAULT
    flags |= POSIX_SPAWN_CLOEXEC_DEFAULT;
#endif
    ::posix_spawnattr_setflags(&attributes_, flags);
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
        close_in_child(number);
      }
    }
#ifndef POSIX_SPAWN_CLOEXEC_DEFAULT
    ::posix_spawn_file_actions_addclosefrom_np(&actions_, first_unhanded);
#endif
  }

  int spawn(Spawning plan) {
    std::vector<std::string>& arguments = plan.arguments;
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](auto& text) { return text.data(); });
    pid_t id = 0;
    const int error = ::posix_spawn(&id, pointers[0], &actions_, &attributes_, pointers.data(),
                                    environment_for(plan).data());
    if (error != 0) throw std::system_error(error, std::generic_category(), arguments[0]);
    return id;
  }

 private:
  /// macOS closes all by itself, and fails at one that is not open.
  void close_in_child([[maybe_unused]] int number) {
#ifndef POSIX_SPAWN_CLOEXEC_DEFAULT
    ::posix_spawn_file_actions_addclose(&actions_, number);
#endif
  }

  posix_spawn_file_actions_t actions_{};
  posix_spawnattr_t attributes_{};
  std::vector<Descriptor> raised_;
};

struct Started {
  int id = 0;
  Descriptor output;
};

Started start_child(Spawning plan) {
  PipeEnds output;
  if (plan.relayed && output.writing) {
    plan.handed.push_back({output.writing.get(), STDOUT_FILENO});
    plan.handed.push_back({output.writing.get(), STDERR_FILENO});
  }
  Spawner spawner;
  spawner.hand(plan.handed);
  return {spawner.spawn(std::move(plan)), std::move(output.reading)};
}

/// Closing the pipe afterwards makes a flood fail at its source, at no cost to us.
void relay_output(const Descriptor output) {
  std::array<char, 1024> text{};
  for (ssize_t left = most_helper_output; output && left > 0;) {
    const ssize_t got = ::read(output.get(), text.data(), text.size());
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) return;
    left -= got;
    make_harmless(text);
    pollfd ours{STDERR_FILENO, POLLOUT};
    const bool has_room = ::poll(&ours, 1, 0) == 1 && ours.revents == POLLOUT;
    if (has_room && ::write(STDERR_FILENO, text.data(), got) < 0) return;
  }
}

void keep_child(const Spawning& plan, std::promise<int> id) {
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

struct Sockets {
  Sockets() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
      throw std::system_error(errno, std::generic_category(), "socketpair");
    }
    ours = Descriptor(ends[0]);
    theirs = Descriptor(ends[1]);
    for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    // Not every system heeds MSG_DONTWAIT when it sends.
    ::fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  }

  Descriptor ours;
  Descriptor theirs;
};

}  // namespace

struct Process::Child {
  Child(Descriptor socket, const Spawning& plan) : channel(std::move(socket)) {
    std::promise<int> promised;
    auto started = promised.get_future();
    keeper = std::jthread(keep_child, plan, std::move(promised));
    id = started.get();
  }

  Channel channel;
  Descriptor lifeline;
  int id = 0;
  std::optional<ProcessEnd> ending;
  /// Linux ties a child to the thread that started it, so each child has a thread of its own.
  std::jthread keeper;
};

Process::Process(const HelperPlan& plan) {
  Sockets sockets;
  PipeEnds lifeline;
  Spawning spawning{
      .arguments = {plan.program, std::to_string(own_process_id())},
      .handed = {{sockets.theirs.get(), helper_channel}, {lifeline.reading.get(), helper_lifeline}},
      .relayed = plan.trust == Trust::limited};
  if (plan.library != nullptr && plan.library->descriptor()) {
    spawning.handed.push_back({plan.library->descriptor().get(), helper_library});
  } else if (plan.library != nullptr) {
    spawning.arguments.push_back(plan.library->name());
  }
  spawning.arguments.insert(spawning.arguments.end(), plan.trial.begin(), plan.trial.end());
  child_ = std::make_unique<Child>(std::move(sockets.ours), spawning);
  child_->lifeline = std::move(lifeline.writing);
}

Process::Process(const ShellCommand& command) {
  Sockets sockets;
  const Spawning spawning{.arguments = {"/bin/sh", "-c", command.text},
                          .handed = {{sockets.theirs.get(), STDIN_FILENO},
                                     {sockets.theirs.get(), STDOUT_FILENO},
                                     {STDERR_FILENO, STDERR_FILENO}},
                          .has_environment = true};
  child_ = std::make_unique<Child>(std::move(sockets.ours), spawning);
}

Process::~Process() { end(); }

const Channel& Process::channel() const { return child_->channel; }

const ProcessEnd& Process::end() {
  std::optional<ProcessEnd>& ending = child_->ending;
  if (ending) return *ending;
  ::kill(-child_->id, SIGKILL);
  ::kill(child_->id, SIGKILL);
  child_->keeper.join();
  int status = 0;
  ::waitpid(child_->id, &status, 0);
  if (WIFSIGNALED(status)) {
    ending = {.signal = ::strsignal(WTERMSIG(status)), .killed = WTERMSIG(status) == SIGKILL};
  } else {
    ending = {.status = WEXITSTATUS(status)};
  }
  return *ending;
}

CommandEnd command_end(const ProcessEnd& end) {
  // The shell's own exit statuses.
  constexpr int not_runnable = 126;
  constexpr int not_found = 127;
  constexpr int first_signal = 129;
  if (end.status == not_found) return CommandEnd::not_found;
  if (end.status == not_runnable) return CommandEnd::not_runnable;
  const bool crashed = end.status >= first_signal || (!end.signal.empty() && !end.killed);
  return crashed ? CommandEnd::crashed : CommandEnd::quit;
}

int own_process_id() { return ::getpid(); }

}  // namespace parlor::platform
