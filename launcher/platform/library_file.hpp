// Judging a shared library by its headers, without loading it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace parlor::platform {

/// Why the file is not a whole library for this machine, beginning with "cannot be read", "not a
/// library", "too large", "truncated" or "wrong architecture". Nothing if it is one.
std::optional<std::string> library_defect(const std::filesystem::path& file);

}  // namespace parlor::platform
