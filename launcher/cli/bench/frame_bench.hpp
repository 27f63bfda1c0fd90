// The frame times in `parlor bench`.
#pragma once

#include <filesystem>

#include "cli/command.hpp"
#include "plugin/game.hpp"

namespace parlor::cli {

/// Plays `played` on the real game screen in a throw-away profile, and prints how long its frames
/// took: at 1280x800, by themselves and while the strongest level thinks, and at 3840x2160.
void bench_frames(const Arguments& arguments, const std::filesystem::path& file,
                  const plugin::Line& played);

}  // namespace parlor::cli
