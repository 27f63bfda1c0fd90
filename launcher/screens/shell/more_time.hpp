// A guardian's gift of a little more time today.
#pragma once

#include "screens/shell/household.hpp"

namespace parlor::screens {

/// The button's label.
std::string more_time_label();

/// Says what came of it. `profile` is as it stands now, whether or not it is logged in.
void give_more_time(const profiles::Store& store, Toasts& toasts, const profiles::Profile& profile,
                    profiles::Approval approval);

}  // namespace parlor::screens
