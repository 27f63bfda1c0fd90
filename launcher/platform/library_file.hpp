// Shared libraries: what their files are called, loading one, and why a file cannot be loaded.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace parlor::platform {

/// Those of every system, so that a file for another can be rejected by name.
inline constexpr std::array<std::string_view, 3> library_endings = {".so", ".dll", ".dylib"};

bool has_library_ending(std::string_view name);

/// This system's.
std::string_view library_ending();

struct LibraryDefect {
  std::string reason;          ///< A phrase: "truncated: it has 10 of its 20 bytes".
  bool of_the_system = false;  ///< It may go away while the file stays as it is.
};

/// Judges the file by its headers, without loading it. Nothing if it is a whole library for this
/// machine.
std::optional<LibraryDefect> library_defect(const std::filesystem::path& file);

class SharedLibrary {
 public:
  /// Runs the file's code, which may throw.
  explicit SharedLibrary(const std::filesystem::path& file);
  SharedLibrary(const SharedLibrary&) = delete;
  SharedLibrary& operator=(const SharedLibrary&) = delete;
  ~SharedLibrary();

  /// Why the system's loader refused it, if it did.
  const std::optional<LibraryDefect>& defect() const { return defect_; }

  /// Null if it exports no such function.
  template <class Function>
  Function* find(const char* name) const {
    return reinterpret_cast<Function*>(address_of(name));
  }

 private:
  void* address_of(const char* name) const;

  void* module_ = nullptr;
  std::optional<LibraryDefect> defect_;
};

}  // namespace parlor::platform
