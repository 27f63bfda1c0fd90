// Loading a plugin file into this process, or saying why it is not one.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include <parlor/abi.h>

namespace parlor::platform {
class SharedLibrary;
}

namespace parlor::plugin {

/// Reads the file's headers without running any of it. Throws Failure if it is not a whole library
/// for this machine, since loading such a file can kill the process.
void inspect_library(const std::filesystem::path& file);

class Library {
 public:
  /// Throws Failure with the reason for rejecting the file.
  explicit Library(const std::filesystem::path& file);

  /// For a game that is part of this program.
  explicit Library(const parlor_game* table);

  /// Every function that the ABI requires is there.
  const parlor_game& table() const { return table_; }
  /// The same for setting up a position.
  const std::optional<parlor_game>& editor() const { return editor_; }

  /// Null if the game does not have it.
  template <class Extension>
  const Extension* extension(const char* name) const {
    return static_cast<const Extension*>(find_extension(name));
  }

 private:
  void adopt(const parlor_game* table);
  const void* find_extension(const char* name) const;

  std::shared_ptr<platform::SharedLibrary> loaded_;
  parlor_game table_{};
  std::optional<parlor_game> editor_;
};

}  // namespace parlor::plugin
