// The JSON that commands print.
#pragma once

#include <nlohmann/json.hpp>

namespace parlor::cli {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// Every text in it must be UTF-8.
void print_json(const Json& json);

}  // namespace parlor::cli
