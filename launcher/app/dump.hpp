// What a script's `dump` prints.
#pragma once

#include <string>

#include "screens/shell/screen.hpp"

namespace parlor::cli {

/// One line of JSON.
std::string dump(const screens::Description& description);

}  // namespace parlor::cli
