// Asking for a secret at the terminal.
#pragma once

#include <optional>
#include <string>

namespace parlor::platform {

/// A line of standard input, or nothing at its end. If that is a terminal, `prompt` is shown first
/// and what is typed is not.
std::optional<std::string> read_secret(const std::string& prompt);

}  // namespace parlor::platform
