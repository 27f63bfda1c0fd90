// Giving up, for good, all that a game has no need of.
#pragma once

#include <cstdint>
#include <filesystem>

namespace parlor::platform {

/// What this system keeps from a confined process.
struct Confinement {
  bool files = false;  ///< Reading and writing the user's.
  bool network = false;
  bool programs = false;

  bool whole() const { return files && network && programs; }
};

/// Linux is asked. Elsewhere that helper is started, once, and tries each for itself: only what it
/// was seen to fail at counts.
Confinement available_confinement(const std::filesystem::path& helper);

/// How much a confined process may map, beyond what it had.
inline constexpr std::uint64_t confined_memory = std::uint64_t{2} << 30;

/// Applies all that is available to this helper, which must not have started a thread. It can then
/// compute, start threads, use its channel, and load the system's libraries and its parent's
/// `library`. Throws std::system_error if an available measure fails.
void confine(const std::filesystem::path& library = {});

}  // namespace parlor::platform
