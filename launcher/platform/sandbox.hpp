// Giving up, for good, all that a game has no need of.
#pragma once

#include <cstdint>
#include <optional>

namespace parlor::platform {

/// What this kernel is able to take from a process.
struct Confinement {
  bool files = false;         ///< Reading and writing them, through Landlock.
  bool system_calls = false;  ///< The network and other programs, through seccomp.
};

Confinement available_confinement();

/// How much a confined process may map, beyond what it had.
inline constexpr std::uint64_t confined_memory = std::uint64_t{2} << 30;

/// Applies all that is available to this process, which must have one thread. It can then compute,
/// start threads, use the descriptors that it has, and load the system's libraries and any
/// that is open as `library`. Throws std::system_error if an available measure fails.
void confine(std::optional<int> library = std::nullopt);

}  // namespace parlor::platform
