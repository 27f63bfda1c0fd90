// The sandbox of macOS.
#pragma once

#include <filesystem>

namespace parlor::platform {

/// Takes the network, other programs, all writing, and the users' files but for `library`. Apple
/// does not document these rules, so a refusal is no error: the trial shows what came of them.
void fasten_seatbelt(const std::filesystem::path& library);

}  // namespace parlor::platform
