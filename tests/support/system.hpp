// What the tests need to know of the system, and of the build that they test.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <random>
#include <string>

namespace parlor::test {

inline const std::filesystem::path build_folder = PARLOR_BUILD_DIR;

/// Tests that only run `parlor` can run the one of a build for Windows, under Wine. It hears no
/// signals, and the tests that are tagged [linux] are not for it.
inline const char* const wine_build = std::getenv("PARLOR_WINE_BUILD");
inline const std::filesystem::path tested_build = wine_build != nullptr ? wine_build : build_folder;
/// It holds a program named `parlor`.
inline const std::filesystem::path tested_programs =
    wine_build != nullptr ? PARLOR_SOURCE_DIR "/tests/windows/bin" : build_folder / "bin";

#if defined(_WIN32)
inline const std::string game_ending = ".dll";
#elif defined(__APPLE__)
inline const std::string game_ending = ".dylib";
#else
inline const std::string game_ending = wine_build != nullptr ? ".dll" : ".so";
#endif

/// The file of a game such as "plugins/chess". A copy may have any system's ending.
inline std::filesystem::path built_game(const std::string& name) {
  return tested_build / (name + game_ending);
}

/// An empty value removes it.
inline void set_variable(const std::string& name, const std::string& value) {
#ifdef _WIN32
  ::_putenv_s(name.c_str(), value.c_str());
#else
  value.empty() ? ::unsetenv(name.c_str()) : ::setenv(name.c_str(), value.c_str(), 1);
#endif
}

/// Its user removes it.
inline std::filesystem::path new_temporary_folder() {
  const auto temporary = canonical(std::filesystem::temp_directory_path());
  for (std::random_device chance;;) {
    auto folder = temporary / ("parlor-test-" + std::to_string(chance()));
    if (create_directory(folder)) return folder;
  }
}

}  // namespace parlor::test
