// Paths as people type them, and the ones that are offered to them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace parlor::play {

/// A path as a person types or pastes it: perhaps in quotes, as a file: URL, or beginning with ~.
std::filesystem::path typed_path(std::string_view text);

bool is_taken(const std::filesystem::path& file);

/// Where to put exported games, as a person would type it.
std::string usual_export_folder();

/// A file in the home folder that does not exist yet, as a person would type it. Its name is free
/// of the characters that any system forbids.
std::string free_file_name(std::string name, std::string_view ending);

}  // namespace parlor::play
