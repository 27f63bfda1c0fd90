// --script: drives the real screens through the real event path.
#pragma once

#include "app/app.hpp"
#include "platform/descriptor.hpp"

namespace parlor::cli {

/// Returns at the script's end, or when the window is closed. Throws std::runtime_error, naming the
/// line, at one that cannot be carried out.
void run_script(screens::App& app, platform::Descriptor script);

/// Until nothing is thinking, moving or unsaved. Animations take no real time.
void wait_until_still(screens::App& app);

}  // namespace parlor::cli
