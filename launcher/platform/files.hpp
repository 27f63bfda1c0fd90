// Whole files: bounded reads, and writes that survive a crash or a power cut.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Every function here throws std::system_error, whose text is "PATH: cause".
namespace parlor::platform {

/// The bytes of a regular file. One of more than `limit` bytes fails with
/// std::errc::file_too_large before anything is read.
std::string read_file(const std::filesystem::path& file, std::size_t limit);

/// The first `count` bytes of a regular file, or all that it has.
std::string read_file_start(const std::filesystem::path& file, std::size_t count);

/// Replaces `file` and returns once the new bytes are on the disk. Whatever happens, the file holds
/// either all of the old bytes or all of the new. A crash may leave a neighbour ending in ".tmp".
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

/// Renames a file or folder and returns once the new name is on the disk.
void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Creates a folder and its missing parents, and returns once they are on the disk.
void create_folders(const std::filesystem::path& folder);

}  // namespace parlor::platform
