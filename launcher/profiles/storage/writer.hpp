// The thread that writes an open profile's files, so that no frame waits for the disk.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "platform/lock.hpp"
#include "profiles/storage/notices.hpp"
#include "profiles/storage/save_file.hpp"

namespace parlor::profiles {

class Writer {
 public:
  /// `lock` is empty if `folder` could not be made; every round of writes then tries again.
  Writer(std::filesystem::path folder, std::optional<platform::FolderLock> lock,
         std::shared_ptr<Notices> notices);

  /// Makes a last try at whatever is unsaved, then gives up the lock.
  ~Writer();

  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;

  /// Returns at once. Replaces an earlier archive for the same file if that is still waiting, and
  /// has everything that failed before tried again.
  void write(SaveFile file, std::string archive);

  /// Waits for one try at everything unsaved. True if it is all on the disk.
  bool flush();

  bool busy() const;
  bool unsaved() const;

 private:
  struct Unsaved {
    SaveFile file;
    std::string archive;
  };

  void run();
  std::vector<Unsaved> attempt(std::vector<Unsaved> jobs);
  void claim_folder();

  // The thread's own.
  const std::filesystem::path folder_;
  std::optional<platform::FolderLock> folder_lock_;
  const std::shared_ptr<Notices> notices_;
  bool failing_ = false;

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Unsaved> waiting_;  // oldest first
  bool due_ = false;              // false while `waiting_` holds only jobs that have failed
  bool writing_ = false;
  bool stopping_ = false;

  std::thread thread_;
};

}  // namespace parlor::profiles
