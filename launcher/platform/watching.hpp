// What the ways of watching a folder share.
#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::platform {

/// A change is reported after this much quiet, or at the latest after the longer time.
inline constexpr std::chrono::milliseconds settling_quiet{60};
inline constexpr std::chrono::milliseconds longest_settling{400};

inline bool has_ending(std::string_view name, const std::vector<std::string>& endings) {
  return std::ranges::any_of(endings, [&](const auto& ending) { return name.ends_with(ending); });
}

/// The folder itself, or the nearest above it that is there.
inline std::filesystem::path nearest_folder(std::filesystem::path path) {
  std::error_code unreadable;
  while (path.has_relative_path() && !is_directory(path, unreadable)) path = path.parent_path();
  return path;
}

}  // namespace parlor::platform
