// The dialogs that change the profile that is logged in.
#pragma once

#include "screens/shell/household.hpp"

namespace parlor::screens {

void rename_profile(const Household& household);
void change_password(const Household& household);
void export_profile(const Household& household);
void delete_profile(const Household& household);

}  // namespace parlor::screens
