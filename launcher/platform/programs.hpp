// The other programs that are installed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace parlor::platform {

/// Those of $PATH that are absolute, then those in which games are installed.
std::vector<std::filesystem::path> program_folders();

/// Where packages describe their UCI engines, in files that end in ".eng".
std::vector<std::filesystem::path> engine_description_folders();

/// What the file of such a program is called: "parlor-host", or "parlor-host.exe".
std::filesystem::path program_file(std::string_view name);

/// A file that this user may run.
bool is_program(const std::filesystem::path& file);

/// What the shell takes for that file, whatever is in its name.
std::string command_for(const std::filesystem::path& program);

}  // namespace parlor::platform
