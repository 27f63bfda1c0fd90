// Folders for files that must not outlast their use, even after a crash.
#pragma once

#include <filesystem>

#include "platform/lock.hpp"

namespace parlor::platform {

struct Scratch {
  std::filesystem::path folder;
  FolderLock in_use;
};

/// A new folder under `home`, or else under the cache or the temporary files. Its user removes it,
/// and any that nobody holds is removed here. Throws std::system_error.
Scratch make_scratch(const std::filesystem::path& home = {});

}  // namespace parlor::platform
