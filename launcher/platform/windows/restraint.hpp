// What a parent takes from a helper before it starts: on Windows a process cannot do that itself.
#pragma once

#include <cstdint>
#include <filesystem>

#include "platform/descriptor.hpp"

namespace parlor::platform {

/// Both have no privileges and a low integrity level, which forbids nearly all writing.
enum class Restraint : std::uint8_t {
  strict,  ///< It may open only what every user may, and what `let_helpers_load` was given.
  mild,    ///< For a machine on which no program starts under the strict token.
};

/// Throws std::system_error.
Descriptor restricted_token(Restraint restraint);

void let_helpers_load(const std::filesystem::path& library);

/// Its processes die when it is closed. A helper's is alone, with limited memory and no reach into
/// other windows or the clipboard. Throws std::system_error.
Descriptor make_job(bool for_helper);

/// The codes with which a process ends when its owner kills it, and when it calls `abort`.
inline constexpr std::uint32_t killed_code = 0xe050'0001;
inline constexpr std::uint32_t aborted_code = 0xe050'0002;

/// What a helper sends once it has started and can open its library.
inline constexpr char helper_ready = '+';

}  // namespace parlor::platform
