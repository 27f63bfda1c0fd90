// Getting into a profile, and past the guardian.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/app.hpp"

namespace parlor::screens {

/// Opens Home for whoever stays logged in, or else the first screen.
void start(App& app);

/// Asks for the password, or for Guest the guardian PIN, where one is needed. Then logs in and
/// calls `logged_in`, or says why the profile cannot be opened. A screen must be open.
void log_in_to(App& app, const profiles::ProfileInfo& who, const Action& logged_in = {});

using Approved = std::function<void(std::optional<profiles::Approval>)>;

/// Asks for the guardian PIN, saying `why`. While none is set, calls `approved` at once with
/// nothing.
void with_approval(App& app, const std::string& why, const Approved& approved);

}  // namespace parlor::screens
