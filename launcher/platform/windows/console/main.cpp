// parlor.com: runs the parlor.exe beside it, and waits. A shell does not wait for a program that
// opens no console, and of the two files it tries this one first.
#include <windows.h>

#include <cwchar>

int main() {
  static wchar_t program[1 << 15];
  const DWORD length = ::GetModuleFileNameW(nullptr, program, ARRAYSIZE(program));
  std::wcscpy(program + length - 3, L"exe");

  // Whatever ends this process ends that one too, but Ctrl+C is for that one to answer.
  const HANDLE job = ::CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  ::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  static PROCESS_INFORMATION started;
  ::SetConsoleCtrlHandler(
      [](DWORD) -> BOOL {
        return ::WaitForSingleObject(started.hProcess, INFINITE) != WAIT_FAILED;
      },
      TRUE);

  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
  if (!::CreateProcessW(program, ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                        &startup, &started)) {
    constexpr char complaint[] = "parlor: parlor.exe is missing, or cannot be started.\n";
    DWORD written = 0;
    ::WriteFile(startup.hStdError, complaint, sizeof complaint - 1, &written, nullptr);
    return 1;
  }
  ::AssignProcessToJobObject(job, started.hProcess);
  ::WaitForSingleObject(started.hProcess, INFINITE);
  DWORD status = 1;
  ::GetExitCodeProcess(started.hProcess, &status);
  return static_cast<int>(status);
}
