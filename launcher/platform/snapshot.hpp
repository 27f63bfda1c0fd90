// A file's bytes as they were at one moment, and telling when a file has changed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "platform/descriptor.hpp"
#include "platform/lock.hpp"

namespace parlor::platform {

/// A private copy, for helpers to load.
class Snapshot {
 public:
  /// The copy lies on the disk of the folder `scratch`, where it needs no memory until it is read.
  /// Failing that it lies in memory, or among the temporary files. Throws std::system_error.
  Snapshot(const std::filesystem::path& file, const std::filesystem::path& scratch);
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;
  ~Snapshot();

  /// On Linux the copy has no name, and this is open for reading it.
  const Descriptor& descriptor() const { return descriptor_; }
  /// Elsewhere only a file with a name can be loaded.
  const std::filesystem::path& name() const { return name_; }

 private:
  Descriptor descriptor_;
  std::filesystem::path name_;
  std::optional<FolderLock> in_use_;
};

/// A number that changes when the file is written, replaced or removed.
std::uint64_t revision_of(const std::filesystem::path& file);

}  // namespace parlor::platform
