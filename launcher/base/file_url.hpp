// Paths that come as URLs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace parlor::base {

/// Nothing unless it is a file: URL. Its host is this machine, or left out.
std::optional<std::string> path_in_file_url(std::string_view url);

}  // namespace parlor::base
