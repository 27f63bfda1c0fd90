// For the systems whose screen readers Parlor has no bridge to.
#include "base/message.hpp"
#include "platform/screen_reader.hpp"

namespace parlor::platform {

bool await_assistive_technology(const std::stop_token& /*stop*/) { return false; }

Result<std::unique_ptr<ScreenReader>> connect_screen_reader(ScreenReader::Asking&& /*ask*/) {
  return Refusal{tr("Screen readers are not supported on this system yet.")};
}

}  // namespace parlor::platform
