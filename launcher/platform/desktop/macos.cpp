// The file chooser and the theme on macOS.
#include "platform/desktop/osascript.hpp"

namespace parlor::platform {

FileAnswer choose_file(const FileRequest& request, const std::stop_token& stop) {
  return Osascript{}.choose_file(request, stop);
}

void watch_system_theme(const ThemeNews& tell, const std::stop_token& stop) {
  Osascript{}.watch_theme(tell, stop);
}

}  // namespace parlor::platform
