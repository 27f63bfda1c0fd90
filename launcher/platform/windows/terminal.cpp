// The console that a command runs in. parlor.exe has none of its own, so that its window opens
// none.
#include "platform/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <iostream>
#include <system_error>

#include "platform/windows/system.hpp"

namespace parlor::platform {
namespace {

HANDLE handle_under(std::FILE* stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number.
  return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

bool is_open(std::FILE* stream) {
  return ::_fileno(stream) >= 0 && ::GetFileType(handle_under(stream)) != FILE_TYPE_UNKNOWN;
}

bool is_console(DWORD stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(::GetStdHandle(stream), &mode);
}

/// Nobody would read what is written to standard error.
bool& errors_are_lost() {
  static bool lost = false;
  return lost;
}

/// A stream that was redirected stays as it is. The rest go to the console, or else nowhere.
void connect_streams() {
  struct Standard {
    std::FILE* stream;
    DWORD name;
    const char* console;
    const char* mode;
  };
  const std::array<Standard, 3> streams = {{{stdin, STD_INPUT_HANDLE, "CONIN$", "r+b"},
                                            {stdout, STD_OUTPUT_HANDLE, "CONOUT$", "r+b"},
                                            {stderr, STD_ERROR_HANDLE, "CONOUT$", "r+b"}}};
  const bool attached = ::AttachConsole(ATTACH_PARENT_PROCESS) || ::GetConsoleCP() != 0;
  for (const auto& [stream, name, console, mode] : streams) {
    if (!is_open(stream)) {
      if (std::freopen(attached ? console : "NUL", mode, stream) == nullptr) continue;
      if (stream == stderr) errors_are_lost() = !attached;
    }
    ::_setmode(::_fileno(stream), _O_BINARY);
    // Joining a console may have replaced the process's handle, though not the stream's.
    ::SetStdHandle(name, handle_under(stream));
  }
  std::setvbuf(stderr, nullptr, _IONBF, 0);
}

/// The code pages belong to the console, which outlives this process.
void speak_utf8() {
  static const UINT input_page = ::GetConsoleCP();
  static const UINT output_page = ::GetConsoleOutputCP();
  ::SetConsoleCP(CP_UTF8);
  ::SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(stdout);
    ::SetConsoleCP(input_page);
    ::SetConsoleOutputCP(output_page);
  });
}

/// Ctrl+C ends the line instead of the program, which would leave the console silent.
std::optional<std::string> read_unseen(const std::string& prompt) {
  constexpr wchar_t interrupt = 3;
  const HANDLE console = ::GetStdHandle(STD_INPUT_HANDLE);
  DWORD usual = 0;
  ::GetConsoleMode(console, &usual);
  ::SetConsoleMode(console, 0);
  std::cerr << prompt;
  std::wstring line;
  wchar_t letter = 0;
  DWORD got = 0;
  while (::ReadConsoleW(console, &letter, 1, &got, nullptr) && letter != '\r' &&
         letter != interrupt) {
    if (letter != '\b') {
      line += letter;
    } else if (!line.empty()) {
      line.resize(line.size() - (line.size() > 1 && IS_LOW_SURROGATE(line.back()) ? 2 : 1));
    }
  }
  ::SetConsoleMode(console, usual);
  std::cerr << '\n';
  return letter == '\r' ? std::optional(narrowed(line)) : std::nullopt;
}

}  // namespace

// Those of `main` have passed through a code page, which may have lost letters.
std::vector<std::string> join_terminal(int /*count*/, char** /*arguments*/) {
  // A missing drive or library is reported by its caller, and not in a box of the system's.
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
  connect_streams();
  speak_utf8();
  std::vector<std::string> line = command_line();
  if (!line.empty()) line.erase(line.begin());
  return line;
}

std::optional<std::string> read_secret(const std::string& prompt) {
  if (is_console(STD_INPUT_HANDLE)) return read_unseen(prompt);
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  std::erase(line, '\r');
  return line;
}

bool errors_go_to_terminal() { return is_console(STD_ERROR_HANDLE); }

void report_error(const std::string& line) {
  if (!errors_are_lost()) {
    std::fprintf(stderr, "%s\n", line.c_str());
  } else if (auto* show = system_function<decltype(::MessageBoxW)>(L"user32.dll", "MessageBoxW")) {
    show(nullptr, widened(line).c_str(), L"Parlor", MB_ICONERROR);
  }
}

Stream reserve_standard_output() {
  const int copy = ::_dup(::_fileno(stdout));
  Stream reserved(::_fdopen(copy, "wb"), std::fclose);
  if (!reserved) throw std::system_error(errno, std::generic_category(), "standard output");
  ::_dup2(::_fileno(stderr), ::_fileno(stdout));
  ::SetStdHandle(STD_OUTPUT_HANDLE, ::GetStdHandle(STD_ERROR_HANDLE));
  return reserved;
}

}  // namespace parlor::platform
