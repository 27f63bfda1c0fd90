// What the coach calls a gain of pieces, and the combination that makes it.
#pragma once

#include <string>

#include "checkerboard/fortune.hpp"

namespace checkerboard {

/// "two pieces for one", "a piece". The fortune pays, here and below.
std::string haul_of(const Fortune& fortune);

/// "a king shot that wins three pieces for two, and crowns a king".
std::string shot_name(const Fortune& fortune);

/// "It walks into a shot: White wins two pieces for one."
std::string walking_into(const Fortune& fortune, const std::string& opponent);

}  // namespace checkerboard
