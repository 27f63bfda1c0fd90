// One document on disk, kept twice: as NAME.save and NAME.spare.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/storage/envelope.hpp"
#include "profiles/storage/notices.hpp"

namespace parlor::profiles {

/// Only the holder of the folder's lock may repair.
enum class Access : std::uint8_t { inspect, repair };

/// These change whenever either copy of a file does, and are had without reading it.
using Stamps = std::array<std::uint64_t, 2>;

/// What a file was found to hold.
struct Sighting {
  /// The bytes of each whole copy, the later first. There are two only if the copies differ, and
  /// not because a write of Parlor's was cut short.
  std::vector<std::string> versions;
  bool newer = false;  ///< It is from a later release, and has no `versions`.
  Stamps stamps{};
};

struct SaveFile {
  std::filesystem::path stem;  ///< The path without ".save" or ".spare".
  FileKind kind;
  /// It has a name that Parlor does not give, as a sync tool's "conflicted copy" has. Such a file
  /// is only ever read, and nothing is said of it.
  bool foreign = false;

  Stamps stamps() const;

  /// Offers `parse` the archive of each version; it returns false if it cannot use it. A repair
  /// sets damaged copies aside and makes them again from the good one. Throws std::system_error if
  /// there is no good copy and one could not be read at all.
  Sighting read(Access access, Notices& notices,
                const std::function<bool(std::string_view)>& parse) const;

  /// Replaces the version that has just been read, under the same lock; a second version is set
  /// aside. Throws std::system_error, also for a file from a later release.
  void write(std::string_view bytes, Notices& notices) const;

  /// Keeps a version as NAME.other-1 or the like, and says so. Throws std::system_error.
  void set_aside(std::string_view bytes, Notices& notices) const;
};

/// Both copies of a file, as they were read at one moment.
class CopyPair {
 public:
  explicit CopyPair(SaveFile file);

  Sighting sighting() const;
  /// Both are whole, and the same.
  bool sound() const;
  bool absent() const;

  /// Takes a version for damaged, whatever its checksum says.
  void reject(std::string_view bytes);
  /// If it is from a later release, says so.
  void tell_if_newer(Notices& notices) const;
  /// Throws std::system_error if no copy is whole, and one could not be read at all.
  void require_readable() const;
  /// Says what is wrong with them, after putting it right if that is allowed and can be done.
  void mend(Access access, Notices& notices);

  /// Writes both, first setting aside any that is damaged. False, with neither replaced, if they
  /// have changed since they were read. Throws std::system_error.
  bool replace(std::string_view bytes, Notices& notices);

 private:
  struct Copy {
    enum class Condition : std::uint8_t { whole, outdated, missing, damaged, newer, unreadable };

    std::filesystem::path path;
    Condition state = Condition::missing;
    std::string bytes;
    std::exception_ptr failure;  ///< Why it is unreadable.
    bool forbidden = false;      ///< Unreadable by its permissions, and so for good.
  };

  Copy read_copy(std::filesystem::path path, const Copy& twin) const;
  const Copy* copy_that_is(Copy::Condition state) const;
  void clear_the_way(Notices& notices);

  SaveFile file_;
  Stamps stamps_;
  std::array<Copy, 2> copies_;  ///< The main one first.
};

}  // namespace parlor::profiles
