// What this Parlor offers a game beyond version 1.0.
#pragma once

#include <string>
#include <vector>

namespace parlor::plugin {

/// The features and extensions of abi.h, with spaces between.
const char* supported_features();

/// Throws a Failure that blames this Parlor's age if one of them is not supported.
void check_needs(const std::vector<std::string>& needs);

}  // namespace parlor::plugin
