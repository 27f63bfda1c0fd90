// What each system gives files.cpp to build on. All throw std::system_error.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace parlor::platform {

/// The first `count` bytes of a regular file, unless it has more than `limit`.
std::string read_regular_file(const std::filesystem::path& file, std::size_t count,
                              std::size_t limit);

/// Returns once the bytes are on the disk. Errors name `file`, for which the draft stands.
void write_draft(const std::filesystem::path& draft, std::string_view bytes,
                 const std::filesystem::path& file);

/// In one step, replacing any file that has the name.
void move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// False if something has the name already.
bool make_folder(const std::filesystem::path& folder);

}  // namespace parlor::platform
