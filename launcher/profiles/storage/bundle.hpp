// A whole profile, as one exported file or as a new folder. These throw std::system_error.
#pragma once

#include <filesystem>

#include "profiles/done.hpp"
#include "profiles/storage/documents.hpp"
#include "profiles/storage/save_folder.hpp"

namespace parlor::profiles {

/// Refuses a file that is not a sound export.
Result<Bundle> read_bundle(const std::filesystem::path& file);

/// Replaces an ordinary file, and refuses anything else that is in its place.
Result<Done> write_bundle(const std::filesystem::path& file, const Bundle& bundle);

void unpack_bundle(const SaveFolder& saves, const ProfileFolder& to, Bundle bundle);

}  // namespace parlor::profiles
