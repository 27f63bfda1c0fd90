// The usual folders of macOS.
#include "platform/paths.hpp"

#include <mach-o/dyld.h>

#include <cstdint>
#include <string>
#include <system_error>

namespace parlor::platform {

std::filesystem::path executable_folder() {
  std::uint32_t size = 0;
  ::_NSGetExecutablePath(nullptr, &size);
  std::string name(size, '\0');
  ::_NSGetExecutablePath(name.data(), &size);
  return std::filesystem::canonical(name.c_str()).parent_path();
}

std::filesystem::path data_home() { return home_folder() / "Library/Application Support"; }
std::filesystem::path config_home() { return data_home(); }
std::filesystem::path cache_home() { return home_folder() / "Library/Caches"; }

// The Finder translates the name that it shows, and never the folder's own.
std::filesystem::path downloads_folder(const std::filesystem::path& home,
                                       const std::filesystem::path& /*config*/) {
  return home / "Downloads";
}

// Homebrew's font-inter goes there.
std::filesystem::path inter_folder() { return home_folder() / "Library/Fonts"; }

}  // namespace parlor::platform
