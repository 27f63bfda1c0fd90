// The files in the plugin folders, and which of several with one id is used.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "plugin/catalog/entry.hpp"

namespace parlor::plugin {

struct Listed {
  std::filesystem::path file;
  std::uint64_t revision = 0;

  friend bool operator==(const Listed&, const Listed&) = default;
};

/// Absolute, with links followed, and each only once.
std::vector<std::filesystem::path> distinct_folders(
    const std::vector<std::filesystem::path>& folders);

/// By folder, then by name. Hidden files are left out.
std::vector<Listed> list_plugins(const std::vector<std::filesystem::path>& folders);

/// A file that is named after its id wins over any other. Among equals, the first listed wins.
bool is_named_after(const std::filesystem::path& file, std::string_view id);

/// Rejects each entry whose id another has a better claim to.
void reject_duplicates(std::vector<Entry>& entries);

}  // namespace parlor::plugin
