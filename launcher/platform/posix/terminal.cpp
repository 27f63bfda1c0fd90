#include "platform/terminal.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <iostream>
#include <system_error>

namespace parlor::platform {

std::vector<std::string> join_terminal(int count, char** arguments) {
  return {arguments + 1, arguments + count};
}

std::optional<std::string> read_secret(const std::string& prompt) {
  termios usual{};
  const bool at_terminal = ::tcgetattr(STDIN_FILENO, &usual) == 0;
  if (at_terminal) {
    termios silent = usual;
    // Ctrl+C ends the line instead of the program, which would leave the terminal silent.
    silent.c_lflag = (silent.c_lflag & ~(ECHO | ISIG)) | ECHONL;
    silent.c_cc[VEOL] = usual.c_cc[VINTR];
    ::tcsetattr(STDIN_FILENO, TCSAFLUSH, &silent);
    std::cerr << prompt;
  }
  std::string line;
  char letter = 0;
  const auto interrupted = [&] { return at_terminal && letter == char(usual.c_cc[VINTR]); };
  while (std::cin.get(letter) && letter != '\n' && !interrupted()) {
    if (letter != '\r') line += letter;
  }
  if (at_terminal) ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  if (interrupted() || (line.empty() && !std::cin)) return std::nullopt;
  return line;
}

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) == 1; }

void report_error(const std::string& line) { std::fprintf(stderr, "%s\n", line.c_str()); }

Stream reserve_standard_output() {
  Stream reserved(::fdopen(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 3), "w"), std::fclose);
  if (!reserved) throw std::system_error(errno, std::generic_category(), "standard output");
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return reserved;
}

}  // namespace parlor::platform
