// Setting the guardian PIN, and the way in to what it guards.
#pragma once

#include "screens/shell/household.hpp"

namespace parlor::screens {

/// `present` is the approval for the PIN that is being replaced, if there is one.
Prompt new_pin_prompt(MaybeApproval present, const Approved& done);

/// Asks for the guardian PIN, or for a new one if none is set, and then opens the screen.
void open_parental_controls(const Household& household);

}  // namespace parlor::screens
