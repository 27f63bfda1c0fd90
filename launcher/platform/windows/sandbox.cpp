// A helper's own side of being confined. Its token and its Job were chosen by its parent.
#include "platform/sandbox.hpp"

#include <csignal>

#include <parlor/text.hpp>

#include "platform/generic/trial.hpp"
#include "platform/process.hpp"
#include "platform/windows/restraint.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

/// No box of the system's waits for an answer, and the parent learns the cause from the code.
void crash_quietly() {
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
  std::signal(SIGABRT, [](int) { ::TerminateProcess(::GetCurrentProcess(), aborted_code); });
}

std::optional<Descriptor> inherited_pipe(const std::string& argument) {
  const auto handle = number(argument);
  if (!handle || ::GetFileType(LongToHandle(*handle)) != FILE_TYPE_PIPE) return std::nullopt;
  return Descriptor(*handle);
}

bool can_load(const std::filesystem::path& library) {
  return static_cast<bool>(owning(::CreateFileW(library.c_str(), GENERIC_READ | GENERIC_EXECUTE,
                                                FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                                OPEN_EXISTING, 0, nullptr)));
}

}  // namespace

// PROGRAM INWARD OUTWARD LIBRARY [TRIAL...]
std::optional<Parent> find_parent(int /*count*/, char** /*arguments*/) {
  const std::vector<std::string> line = command_line();
  if (line.size() < 4) return std::nullopt;
  auto inward = inherited_pipe(line[1]);
  auto outward = inherited_pipe(line[2]);
  if (!inward || !outward) return std::nullopt;
  crash_quietly();
  Parent parent{Channel(std::move(*inward), std::move(*outward)), line[3]};
  if (!parent.library.empty() && !can_load(parent.library)) std::_Exit(EXIT_FAILURE);
  parent.channel.send({&helper_ready, 1});
  stand_trial_if_asked(std::span(line).subspan(4), parent.channel);
  return parent;
}

void confine(const std::filesystem::path& /*library*/) {}

bool can_start_program() {
  const auto shell = system_folder() / "cmd.exe";
  std::wstring line = L"cmd /d /c exit";
  STARTUPINFOW startup{.cb = sizeof startup};
  PROCESS_INFORMATION started{};
  if (!::CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, FALSE,
                        CREATE_SUSPENDED | DETACHED_PROCESS, nullptr, nullptr, &startup,
                        &started)) {
    return false;
  }
  ::TerminateProcess(started.hProcess, 0);
  ::CloseHandle(started.hThread);
  ::CloseHandle(started.hProcess);
  return true;
}

}  // namespace parlor::platform
