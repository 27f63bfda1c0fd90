// Why a file cannot be loaded as a shared library.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::platform {

struct LibraryDefect {
  std::string reason;          ///< A phrase: "truncated: it has 10 of its 20 bytes".
  bool of_the_system = false;  ///< It may go away while the file stays as it is.
};

/// Judges the file by its headers, without loading it. Nothing if it is a whole library for this
/// machine.
std::optional<LibraryDefect> library_defect(const std::filesystem::path& file);

/// What the system's loader meant by the message with which it refused the file.
LibraryDefect loader_defect(std::string_view message, const std::filesystem::path& file);

}  // namespace parlor::platform
