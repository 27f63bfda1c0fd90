// The file chooser and the theme on macOS, through `osascript`, so that no framework is needed.
#pragma once

#include <filesystem>
#include <stop_token>

#include "platform/file_chooser.hpp"
#include "platform/system_theme.hpp"

namespace parlor::platform {

struct Osascript {
  std::filesystem::path program = "/usr/bin/osascript";

  FileAnswer choose_file(const FileRequest& request, const std::stop_token& stop) const;
  void watch_theme(const ThemeNews& tell, const std::stop_token& stop) const;
};

}  // namespace parlor::platform
