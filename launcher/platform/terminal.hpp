// The terminal that a command runs in.
#pragma once

#include <optional>
#include <string>

namespace parlor::platform {

/// A line of standard input, or nothing at its end. If that is a terminal, `prompt` is shown first
/// and what is typed is not.
std::optional<std::string> read_secret(const std::string& prompt);

bool errors_go_to_terminal();

}  // namespace parlor::platform
