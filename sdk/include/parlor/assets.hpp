// The files that parlor_add_game(... ASSETS ...) embeds in a game.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

// A DLL shows only what it exports.
#ifdef _WIN32
#define PARLOR_HIDDEN
#else
#define PARLOR_HIDDEN __attribute__((visibility("hidden")))
#endif

namespace parlor {

namespace detail {
struct EmbeddedFile {
  const char* name;
  const std::byte* begin;
  const std::byte* end;
};
/// Written by the build, and ended by an entry without a name.
extern "C" PARLOR_HIDDEN const EmbeddedFile parlor_embedded_files[];
}  // namespace detail

/// The bytes of the asset with that file name, aligned to 64, or nothing when there is none. They
/// are mapped from the game's file, so they cost no memory until they are read.
inline std::span<const std::byte> asset(std::string_view name) {
  for (const auto* file = detail::parlor_embedded_files; file->name != nullptr; ++file) {
    if (name == file->name) return {file->begin, file->end};
  }
  return {};
}

}  // namespace parlor
