// --script: drives the real screens through the real event path.
#pragma once

#include "app/app.hpp"
#include "platform/descriptor.hpp"

namespace parlor::app {

/// Returns at the script's end, or when the window is closed. Throws std::runtime_error, naming the
/// line, at one that cannot be carried out.
void run_script(App& app, platform::Descriptor script);

/// Where to click the board's target of that id, or else the first control with that label.
std::optional<Point> locate(App& app, const std::string& name);

/// Until nothing is thinking, moving or unsaved. Animations take no real time.
void wait_until_still(App& app);

}  // namespace parlor::app
