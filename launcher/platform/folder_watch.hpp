// Sleeping until the files in some folders change.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "platform/descriptor.hpp"

namespace parlor::platform {

class FolderWatch {
 public:
  /// Follows the files whose names end in `suffix`. A folder may come and go at any time.
  FolderWatch(std::vector<std::filesystem::path> folders, std::string suffix);

  /// Waits for a change and for a moment's quiet after it, then gives the files that a writer has
  /// closed meanwhile. Nothing once stopped, or if the system has no more watches to give.
  std::optional<std::set<std::filesystem::path>> wait(const std::stop_token& stop);

 private:
  void arm();
  void add(const std::filesystem::path& folder, std::uint32_t events);
  /// Whether any of the waiting events matters.
  bool read_events(std::set<std::filesystem::path>& written);

  std::vector<std::filesystem::path> folders_;
  std::string suffix_;
  Descriptor events_;
  std::map<int, std::filesystem::path> watched_;
};

}  // namespace parlor::platform
