// parlor bench, with room for measurements that need more than a game's rules.
#pragma once

#include <filesystem>
#include <functional>

#include "cli/command.hpp"
#include "plugin/game.hpp"

namespace parlor::cli {

/// Prints further figures for the game in `file`. `played` is one whole game of it.
using FurtherFigures = std::function<void(
    const Arguments& arguments, const std::filesystem::path& file, const plugin::Line& played)>;

Command bench_command(FurtherFigures further = {});

}  // namespace parlor::cli
