// Getting into a profile, and adding one.
#pragma once

#include <string>

#include "screens/shell/household.hpp"

namespace parlor::screens {

/// Opens Home for whoever stays logged in, or else the first screen.
void greet(const Household& household);

/// Asks for the password, or for Guest the guardian PIN, where one is needed. Then logs in and
/// calls `logged_in`, or says why the profile cannot be opened. A screen must be open.
void log_in_to(const Household& household, const profiles::ProfileInfo& who,
               const Action& logged_in = {});

/// Logs in to the new profile, then calls `logged_in`.
void create_profile(const Household& household, const Action& logged_in);

/// `file` is what the field holds at first.
void import_profile(const Household& household, const std::string& file = {});

}  // namespace parlor::screens
