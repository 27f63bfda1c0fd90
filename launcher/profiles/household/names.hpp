// What a profile may be called, and when two names are the same.
#pragma once

#include <string>
#include <string_view>

#include "parlor/result.hpp"

namespace parlor::profiles {

/// The name as it is kept: composed, without spaces at its ends. It must have 2 to 24 characters,
/// counted as a reader would, and none that controls a terminal or the direction of text.
Result<std::string> tidy_name(std::string_view typed);

/// Equal for names that differ only in case, composition, width or invisible characters.
std::string name_key(std::string_view name);

/// Unicode's composed form (NFC). Text that is not UTF-8 comes back unchanged.
std::string composed(std::string_view text);

}  // namespace parlor::profiles
