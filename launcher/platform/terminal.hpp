// The terminal that a command runs in.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace parlor::platform {

/// For the start of `main`. Afterwards the standard streams carry UTF-8 unchanged, to the terminal
/// if there is one. Gives the arguments after the program's name, in UTF-8 too.
std::vector<std::string> join_terminal(int count, char** arguments);

/// A line of standard input, or nothing at its end. If that is a terminal, `prompt` is shown first
/// and what is typed is not.
std::optional<std::string> read_secret(const std::string& prompt);

bool errors_go_to_terminal();

/// Writes a line to standard error, or shows it in a box where the program was started without one.
void report_error(const std::string& line);

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// Gives standard output to the caller alone: what other code prints goes to standard error.
Stream reserve_standard_output();

}  // namespace parlor::platform
