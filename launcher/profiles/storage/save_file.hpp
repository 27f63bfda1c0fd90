// One document on disk, kept twice: NAME.save, and NAME.spare which is written straight after it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

#include "profiles/storage/envelope.hpp"
#include "profiles/storage/notices.hpp"

namespace parlor::profiles {

/// Only the holder of the folder's lock may repair.
enum class Access : std::uint8_t { inspect, repair };

struct SaveFile {
  enum class Found : std::uint8_t { whole, nothing, newer };

  std::filesystem::path stem;  ///< The path without ".save" or ".spare".
  FileKind kind;

  /// Offers `parse` the archive of the first good copy; it returns false if it cannot use it.
  /// A repair sets damaged copies aside and makes them again from the good one. Throws
  /// std::system_error if there is no good copy and one could not be read at all.
  Found read(Access access, Notices& notices,
             const std::function<bool(std::string_view)>& parse) const;

  /// Writes both copies, first setting aside any that is damaged. False, with nothing changed, if
  /// the file is from a later release. Throws std::system_error if the write fails.
  bool write(std::string_view archive, Notices& notices) const;
};

}  // namespace parlor::profiles
