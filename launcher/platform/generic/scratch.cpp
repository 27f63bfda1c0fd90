// Folders for files that must not outlast their use, even after a crash.
#include "platform/generic/scratch.hpp"

#include <random>
#include <system_error>

#include <fmt/format.h>

#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace parlor::platform {
namespace {

void sweep_scratch(const std::filesystem::path& root) {
  for (const auto& entry : std::filesystem::directory_iterator(root)) {
    try {
      if (FolderLock::try_take(entry)) remove_tree(entry);
    } catch (const std::system_error&) {
      continue;  // Its user has just removed it, or a dying helper still has it open.
    }
  }
}

Scratch scratch_under(const std::filesystem::path& root) {
  create_directories(root);
  // This fails for another user's, who could swap the files in it.
  permissions(root, std::filesystem::perms::owner_all);
  const FolderLock one_at_a_time = FolderLock::take(root);
  sweep_scratch(root);
  std::random_device chance;
  const auto folder = root / fmt::format("{:08x}{:08x}", chance(), chance());
  create_directory(folder);
  return {folder, FolderLock::take(folder)};
}

}  // namespace

Scratch make_scratch(const std::filesystem::path& home) try {
  return scratch_under((home.empty() ? cache_home() / "parlor" : home) / "scratch");
} catch (const std::system_error&) {
  return scratch_under(std::filesystem::temp_directory_path() / "parlor-scratch");
}

}  // namespace parlor::platform
