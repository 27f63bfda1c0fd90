// A child process that ends when its owner goes, because its Job is closed.
#include "platform/process.hpp"

#include <array>
#include <atomic>
#include <cstdio>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "platform/helper_output.hpp"
#include "platform/snapshot.hpp"
#include "platform/windows/restraint.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

/// Only a named pipe can be read with a time limit. Their end can be inherited.
struct NamedPipe {
  enum class Way : std::uint8_t { to_child, from_child };

  /// Other programs expect an end on which every call waits.
  NamedPipe(Way way, bool theirs_waits) {
    constexpr DWORD room = 1 << 18;
    std::random_device chance;
    const std::string name = fmt::format(R"(\\.\pipe\parlor-{:08x}{:08x})", chance(), chance());
    const DWORD access = way == Way::to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    ours = owning(::CreateNamedPipeA(name.c_str(),
                                     access | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                     PIPE_REJECT_REMOTE_CLIENTS, 1, room, room, 0, nullptr));
    if (!ours) fail_on("CreateNamedPipe");
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD rights = way == Way::to_child ? GENERIC_READ : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    theirs = owning(::CreateFileA(name.c_str(), rights, 0, &inherited, OPEN_EXISTING,
                                  theirs_waits ? 0 : FILE_FLAG_OVERLAPPED, nullptr));
    if (!theirs) fail_on("CreateNamedPipe");
  }

  Descriptor ours;
  Descriptor theirs;
};

Descriptor inheritable_nothing() {
  SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
  return owning(::CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0,
                              nullptr));
}

/// As the C library takes it apart again.
std::wstring quoted_word(std::wstring_view word) {
  std::wstring quoted = L"\"";
  std::size_t slashes = 0;
  for (const wchar_t letter : word) {
    if (letter == '"') quoted.append(slashes + 1, '\\');
    slashes = letter == '\\' ? slashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(slashes, '\\') + L'"';
}

struct Starting {
  std::filesystem::path program;
  std::wstring line;
  std::array<HANDLE, 3> standard{};
  std::vector<HANDLE> inherited;  ///< The child has no others of ours.
  Descriptor token;               ///< Only for a helper.
};

/// It runs no instruction before it is in the Job.
Descriptor start_in(const Descriptor& job, Starting launch) {
  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<void*> room(size / sizeof(void*) + 1);
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                          .hStdInput = launch.standard[0],
                          .hStdOutput = launch.standard[1],
                          .hStdError = launch.standard[2]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
  ::InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&::DeleteProcThreadAttributeList)>
      attributes(startup.lpAttributeList, ::DeleteProcThreadAttributeList);
  if (!::UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                   launch.inherited.data(),
                                   launch.inherited.size() * sizeof(HANDLE), nullptr, nullptr)) {
    fail_on(launch.program);
  }

  constexpr DWORD flags =
      CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  std::wstring bare_environment = L"SystemRoot=" + variable(L"SystemRoot") + L'\0';
  PROCESS_INFORMATION started{};
  const bool created =
      launch.token ? ::CreateProcessAsUserW(handle_of(launch.token), launch.program.c_str(),
                                            launch.line.data(), nullptr, nullptr, TRUE,
                                            flags | DETACHED_PROCESS, bare_environment.data(),
                                            system_folder().c_str(), &startup.StartupInfo, &started)
                   : ::CreateProcessW(launch.program.c_str(), launch.line.data(), nullptr, nullptr,
                                      TRUE, flags | CREATE_NO_WINDOW, nullptr, nullptr,
                                      &startup.StartupInfo, &started);
  if (!created) fail_on(launch.program);
  Descriptor process = owning(started.hProcess);
  const Descriptor thread = owning(started.hThread);
  if (!::AssignProcessToJobObject(handle_of(job), started.hProcess)) {
    const DWORD cause = ::GetLastError();
    ::TerminateProcess(started.hProcess, killed_code);
    fail_on(launch.program, cause);
  }
  ::ResumeThread(started.hThread);
  return process;
}

/// Closing the pipe afterwards makes a flood fail at its source, at no cost to us.
void relay_output(const std::stop_token& stop, const Channel output, bool from_helper) {
  for (int left = most_helper_output; left > 0;) {
    std::string text;
    if (output.fill(text, 1, Patience(stop)) != Waited::done) return;
    // Whatever has come with that byte.
    output.fill(text, 1024, Patience::lasting({}));
    if (from_helper) {
      left -= static_cast<int>(text.size());
      std::erase(text, '\r');
      make_harmless(text);
    }
    std::fwrite(text.data(), 1, text.size(), stderr);
  }
}

ProcessEnd ending_for(DWORD code) {
  switch (code) {
    case killed_code: return {.signal = "Killed", .killed = true};
    case aborted_code: return {.signal = "Aborted"};
    case STATUS_ACCESS_VIOLATION: return {.signal = "Access violation"};
    case STATUS_STACK_OVERFLOW: return {.signal = "Stack overflow"};
    case STATUS_ILLEGAL_INSTRUCTION: return {.signal = "Illegal instruction"};
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return {.signal = "Division by zero"};
    // The exceptions of GCC and of Visual C++, when nothing catches them.
    case 0x2047'4343:
    case 0xe06d'7363: return {.signal = "Uncaught exception"};
    default: break;
  }
  if (code >> 28 == 0xc || code >> 28 == 0x8)
    return {.signal = fmt::format("Exception {:#x}", code)};
  return {.status = static_cast<int>(code)};
}

}  // namespace

struct Process::Child {
  using enum NamedPipe::Way;

  Child(const HelperPlan& plan, Restraint restraint) : job(make_job(true)) {
    NamedPipe requests(to_child, false);
    NamedPipe answers(from_child, false);
    const Descriptor nothing = inheritable_nothing();
    Starting launch{
        .program = plan.program,
        .standard = {handle_of(nothing), handle_of(nothing), handle_of(nothing)},
        .inherited = {handle_of(nothing), handle_of(requests.theirs), handle_of(answers.theirs)},
        .token = restricted_token(restraint)};
    std::vector<std::string> words = {std::to_string(requests.theirs.get()),
                                      std::to_string(answers.theirs.get()),
                                      plan.library != nullptr ? plan.library->name().string() : ""};
    words.insert(words.end(), plan.trial.begin(), plan.trial.end());
    launch.line = quoted_word(plan.program.native());
    for (const std::string& word : words) launch.line += L' ' + quoted_word(widened(word));
    std::optional<NamedPipe> output;
    if (plan.trust == Trust::limited) {
      launch.standard[1] = launch.standard[2] = handle_of(output.emplace(from_child, true).theirs);
      launch.inherited.push_back(launch.standard[1]);
    }
    process = start_in(job, std::move(launch));
    channel.emplace(std::move(answers.ours), std::move(requests.ours));
    if (output) relay = std::jthread(relay_output, Channel(std::move(output->ours)), true);
  }

  explicit Child(const ShellCommand& command) : job(make_job(false)) {
    NamedPipe input(to_child, true);
    NamedPipe output(from_child, true);
    NamedPipe errors(from_child, true);
    const std::array standard = {handle_of(input.theirs), handle_of(output.theirs),
                                 handle_of(errors.theirs)};
    process = start_in(job, {.program = system_folder() / "cmd.exe",
                             .line = widened("cmd /d /v:off /s /c \"" + command.text + '"'),
                             .standard = standard,
                             .inherited = {standard.begin(), standard.end()}});
    channel.emplace(std::move(output.ours), std::move(input.ours));
    relay = std::jthread(relay_output, Channel(std::move(errors.ours)), false);
  }

  /// Before it loads any game, so no game can make a helper seem unable to start.
  Waited await_start() const {
    constexpr std::chrono::seconds allowance{10};
    std::string word;
    return channel->fill(word, 1, Patience::lasting(allowance));
  }

  Descriptor job;
  Descriptor process;
  std::optional<Channel> channel;
  std::optional<ProcessEnd> ending;
  std::jthread relay;
};

// Security software and policies can keep any program from starting under the strict token. What
// first works holds for the rest of the run, so that the trial speaks for every helper.
Process::Process(const HelperPlan& plan) {
  static std::atomic<std::optional<Restraint>> settled;
  if (plan.library != nullptr) let_helpers_load(plan.library->name());
  const std::optional<Restraint> known = settled;
  Restraint restraint = known.value_or(Restraint::strict);
  child_ = std::make_unique<Child>(plan, restraint);
  Waited started = child_->await_start();
  if (started == Waited::closed && !known) {
    child_ = std::make_unique<Child>(plan, restraint = Restraint::mild);
    started = child_->await_start();
  }
  if (started != Waited::done) {
    fail_on(plan.program, started == Waited::closed ? ERROR_PROCESS_ABORTED : ERROR_TIMEOUT);
  }
  std::optional<Restraint> unsettled;
  settled.compare_exchange_strong(unsettled, restraint);
}

Process::Process(const ShellCommand& command) : child_(std::make_unique<Child>(command)) {}

Process::~Process() { end(); }

const Channel& Process::channel() const { return *child_->channel; }

const ProcessEnd& Process::end() {
  if (child_->ending) return *child_->ending;
  const HANDLE process = handle_of(child_->process);
  // One that is ending closes its pipes a moment before it has a status.
  constexpr DWORD moment = 200;
  std::string rest;
  if (channel().fill(rest, 1, Patience::lasting({})) == Waited::closed) {
    ::WaitForSingleObject(process, moment);
  }
  ::TerminateJobObject(handle_of(child_->job), killed_code);
  ::WaitForSingleObject(process, INFINITE);
  if (child_->relay.joinable()) child_->relay.join();
  DWORD code = killed_code;
  ::GetExitCodeProcess(process, &code);
  return child_->ending.emplace(ending_for(code));
}

CommandEnd command_end(const ProcessEnd& end) {
  // The shell's own exit status. It may also say 1, as any program may.
  constexpr int not_found = 9009;
  if (end.status == not_found) return CommandEnd::not_found;
  return !end.signal.empty() && !end.killed ? CommandEnd::crashed : CommandEnd::quit;
}

int own_process_id() { return static_cast<int>(::GetCurrentProcessId()); }

}  // namespace parlor::platform
