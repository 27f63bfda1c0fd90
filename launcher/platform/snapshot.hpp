// A file's bytes as they were at one moment, and telling when a file has changed.
#pragma once

#include <cstdint>
#include <filesystem>

#include "platform/descriptor.hpp"

namespace parlor::platform {

/// A copy without a name, which goes with its last descriptor.
class Snapshot {
 public:
  /// The copy lies on the disk of the folder `scratch`, where it needs no memory until it is read
  /// and may share the original's blocks. Failing that it lies in memory. Throws std::system_error.
  Snapshot(const std::filesystem::path& file, const std::filesystem::path& scratch);

  /// Open for reading only.
  const Descriptor& descriptor() const { return descriptor_; }

 private:
  Descriptor descriptor_;
};

/// A path that opens the same file as one of this process's descriptors.
std::filesystem::path path_of_descriptor(int number);

/// A number that changes when the file is written, replaced or removed.
std::uint64_t revision_of(const std::filesystem::path& file);

}  // namespace parlor::platform
