// A confined helper finds out what it can still reach, by trying things that its parent has laid
// out.
#pragma once

#include <span>
#include <string>

#include "platform/channel.hpp"

namespace parlor::platform {

/// For `find_parent`. If the arguments ask for a trial, this process confines itself, answers and
/// ends.
void stand_trial_if_asked(std::span<const std::string> arguments, const Channel& parent);

/// Each system's barest way to do so, so that only the confinement can make it fail.
bool can_start_program();

}  // namespace parlor::platform
