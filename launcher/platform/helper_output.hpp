// What is passed on of all that a helper prints.
#pragma once

#include <algorithm>
#include <span>

namespace parlor::platform {

inline constexpr int most_helper_output = 16 << 10;

/// Leaves nothing that a terminal would take for a command.
inline void make_harmless(std::span<char> text) {
  const auto unsafe = [](char c) { return (c < ' ' || c > '~') && c != '\n' && c != '\t'; };
  std::ranges::replace_if(text, unsafe, '?');
}

}  // namespace parlor::platform
