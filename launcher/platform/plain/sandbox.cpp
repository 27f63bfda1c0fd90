// What plain POSIX can take from a helper, which is only its resources. macOS adds its sandbox.
#include "platform/sandbox.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

#include <parlor/text.hpp>

#include "platform/generic/trial.hpp"
#include "platform/posix/system.hpp"
#include "platform/process.hpp"

#ifdef __APPLE__
#include "platform/macos/seatbelt.hpp"
#endif

namespace parlor::platform {
namespace {

/// Not every system has every limit.
void try_to_limit(decltype(RLIMIT_AS) resource, rlim_t most) {
  rlimit limit{};
  if (::getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, most);
  ::setrlimit(resource, &limit);
}

[[noreturn]] void die_with_lifeline() {
  char unused = 0;
  while (::read(helper_lifeline, &unused, 1) < 0 && errno == EINTR) continue;
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

std::optional<Parent> find_parent(int count, char** arguments) {
  if (count < 2 || number(arguments[1]) != ::getppid()) return std::nullopt;
  std::thread(die_with_lifeline).detach();
  const std::vector<std::string> rest(arguments + 2, arguments + count);
  Parent parent{Channel(Descriptor(helper_channel)), rest.empty() ? "" : rest[0]};
  stand_trial_if_asked(rest, parent.channel);
  return parent;
}

void confine([[maybe_unused]] const std::filesystem::path& library) {
#ifndef __SANITIZE_ADDRESS__  // It has mapped terabytes already.
  constexpr rlim_t program_and_stacks = 256 << 20;
  try_to_limit(RLIMIT_AS, program_and_stacks + confined_memory);
#endif
  try_to_limit(RLIMIT_CORE, 0);
  try_to_limit(RLIMIT_FSIZE, 0);
  try_to_limit(RLIMIT_NOFILE, 32);
  // Output beyond what the launcher passes on fails, without ending the game.
  std::signal(SIGPIPE, SIG_IGN);
#ifdef __APPLE__
  fasten_seatbelt(library);
#endif
}

bool can_start_program() {
  std::array<std::string, 3> words = {"/bin/sh", "-c", ":"};
  std::array<char*, 4> pointers = {words[0].data(), words[1].data(), words[2].data()};
  pid_t id = 0;
  const bool started =
      ::posix_spawn(&id, pointers[0], nullptr, nullptr, pointers.data(), &pointers.back()) == 0;
  if (started) ::waitpid(id, nullptr, 0);
  return started;
}

}  // namespace parlor::platform
