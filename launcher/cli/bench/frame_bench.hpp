// The frame times in `parlor bench`.
#pragma once

#include <filesystem>

#include "cli/command.hpp"
#include "plugin/game.hpp"

namespace parlor::cli {

/// Plays `played` on the real game screen at 1280x800, in a throw-away profile, and prints how long
/// its frames took: once by themselves, and once while the strongest level thinks.
void bench_frames(const Arguments& arguments, const std::filesystem::path& file,
                  const plugin::Line& played);

}  // namespace parlor::cli
