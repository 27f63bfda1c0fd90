// The result of work that has nothing to return.
#pragma once

#include "parlor/result.hpp"

namespace parlor::profiles {

struct Done {};

}  // namespace parlor::profiles
