// The dialogs that add a profile, and those that change the one that is logged in.
#pragma once

#include <functional>
#include <string>

#include "app/app.hpp"

namespace parlor::screens {

/// Logs in to the new profile, then calls `logged_in`.
void create_profile(App& app, const Action& logged_in);
/// `file` is what the field holds at first.
void import_profile(App& app, const std::string& file = {});

void rename_profile(App& app);
void change_password(App& app);
void export_profile(App& app);
void delete_profile(App& app);

}  // namespace parlor::screens
