// Sleeping until the files in some folders change.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>

namespace parlor::platform {

class FolderWatch {
 public:
  /// Follows the files whose names have one of the endings. A folder may come and go at any time.
  FolderWatch(std::vector<std::filesystem::path> folders, std::vector<std::string> endings);
  FolderWatch(FolderWatch&& other) noexcept;
  ~FolderWatch();

  /// Waits for a change and for a moment's quiet after it, then gives the files that a writer has
  /// closed meanwhile. Nothing once stopped, or if the system has no more watches to give.
  std::optional<std::set<std::filesystem::path>> wait(const std::stop_token& stop);

 private:
  class Watcher;
  std::unique_ptr<Watcher> watcher_;
};

}  // namespace parlor::platform
