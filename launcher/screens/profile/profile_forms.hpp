// The dialogs that change the profile that is logged in.
#pragma once

#include "screens/shell/household.hpp"

namespace parlor::screens {

void rename_profile(const Household& household);
void change_password(const Household& household);
void export_profile(const Household& household);
/// An export for a profile that cannot be saved. `saved` is called once it is written.
void save_elsewhere(const Household& household, const Action& saved);
/// Takes the games of an exported copy into the profile.
void join_copy(const Household& household);
void delete_profile(const Household& household);

}  // namespace parlor::screens
