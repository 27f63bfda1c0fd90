// Exclusive use of a folder, among processes and among threads.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "platform/descriptor.hpp"

namespace parlor::platform {

/// The kernel holds the lock and drops it when its process ends, so none is ever stale, and it
/// needs no file, so a full or read-only disk can be locked too.
class FolderLock {
 public:
  /// Nothing if someone else has the folder. Throws std::system_error if it cannot be opened.
  static std::optional<FolderLock> try_take(const std::filesystem::path& folder);

  /// Waits for the folder. Throws std::system_error if it cannot be opened.
  static FolderLock take(const std::filesystem::path& folder);

  /// False once the folder has been removed, or another has taken its place.
  bool covers(const std::filesystem::path& folder) const;

 private:
  FolderLock(Descriptor held, std::string identity)
      : held_(std::move(held)), identity_(std::move(identity)) {}

  Descriptor held_;
  std::string identity_;  ///< Tells the folder from any that takes its place.
};

}  // namespace parlor::platform
