// Hearing of a change in some folders.
#include "platform/generic/folder_alarm.hpp"

#include "platform/watching.hpp"
#include "platform/windows/system.hpp"

namespace parlor::platform {

FolderAlarm set_alarm(const std::vector<std::filesystem::path>& folders) {
  constexpr DWORD arrivals = FILE_NOTIFY_CHANGE_DIR_NAME;
  constexpr DWORD changes = arrivals | FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_SIZE |
                            FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SECURITY;
  FolderAlarm alarm;
  const auto add = [&](const std::filesystem::path& folder, DWORD events) {
    Descriptor bell = owning(::FindFirstChangeNotificationW(folder.c_str(), FALSE, events));
    if (bell && alarm.bells.size() + 1 < MAXIMUM_WAIT_OBJECTS)
      alarm.bells.push_back(std::move(bell));
  };
  for (const auto& folder : folders) {
    // The next folder down may appear before the watch is set.
    for (std::filesystem::path armed; armed != nearest_folder(folder);) {
      armed = nearest_folder(folder);
      add(armed, armed == folder ? changes : arrivals);
      // Only the folder above hears that it has been renamed.
      add(armed.parent_path(), arrivals);
    }
  }
  return alarm;
}

bool await_alarm(const FolderAlarm& alarm, const std::stop_token& stop) {
  std::vector<HANDLE> bells;
  bells.reserve(alarm.bells.size());
  for (const Descriptor& bell : alarm.bells) bells.push_back(handle_of(bell));
  return wait_for_any(std::move(bells), Patience(stop)) == Waited::done;
}

bool is_being_written(const std::filesystem::path& file) {
  const Descriptor open =
      owning(::CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                           OPEN_EXISTING, 0, nullptr));
  return !open && ::GetLastError() == ERROR_SHARING_VIOLATION;
}

}  // namespace parlor::platform
