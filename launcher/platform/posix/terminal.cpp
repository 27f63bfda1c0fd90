#include "platform/terminal.hpp"

#include <termios.h>
#include <unistd.h>

#include <iostream>

namespace parlor::platform {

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

}  // namespace parlor::platform
