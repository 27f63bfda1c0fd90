// Plain POSIX has no way to hear of a change, so the folders are looked at twice a second.
#include "platform/generic/folder_alarm.hpp"

namespace parlor::platform {

FolderAlarm set_alarm(const std::vector<std::filesystem::path>& /*folders*/) { return {}; }

bool await_alarm(const FolderAlarm& /*alarm*/, const std::stop_token& stop) {
  return rest(std::chrono::milliseconds(500), stop);
}

bool is_being_written(const std::filesystem::path& /*file*/) { return false; }

}  // namespace parlor::platform
