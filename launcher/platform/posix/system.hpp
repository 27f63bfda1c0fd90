// What the sources for POSIX systems share.
#pragma once

#include <filesystem>

#include "platform/channel.hpp"

namespace parlor::platform {

/// The descriptors with which a helper starts.
inline constexpr int helper_channel = 3;
inline constexpr int helper_library = 4;   ///< If the copy has no name.
inline constexpr int helper_lifeline = 5;  ///< A pipe that ends with the parent.

/// Neither end passes to another program. Both are none if the system has no more.
struct PipeEnds {
  PipeEnds();

  Descriptor reading;
  Descriptor writing;
};

/// Waits until there is something to read, or nothing ever will be.
Waited wait_readable(const Descriptor& descriptor, const Patience& patience);

/// Empty for a relative path, which the XDG specification says to ignore.
std::filesystem::path folder_in_variable(const char* name);

}  // namespace parlor::platform
