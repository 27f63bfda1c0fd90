// Hears when the guardian's files change, without ever waking otherwise.
#pragma once

#include <filesystem>
#include <functional>
#include <thread>

namespace parlor::profiles {

/// Some file systems tell of no changes. There, an open profile learns of them with its next write.
class GuardianWatch {
 public:
  /// `changed` is called on another thread, and may be called when nothing has.
  GuardianWatch(const std::filesystem::path& saves, std::function<void()> changed);

 private:
  std::jthread thread_;
};

}  // namespace parlor::profiles
