// What a system can say of some folders without naming the files.
#pragma once

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <stop_token>
#include <vector>

#include "platform/descriptor.hpp"

namespace parlor::platform {

/// Rings for any change from now on, in the folders or in the nearest above a missing one.
struct FolderAlarm {
  std::vector<Descriptor> bells;
};

FolderAlarm set_alarm(const std::vector<std::filesystem::path>& folders);

/// Returns when something may have changed. False once stopped.
bool await_alarm(const FolderAlarm& alarm, const std::stop_token& stop);

/// Some program has it open, in a way that keeps it from being read.
bool is_being_written(const std::filesystem::path& file);

/// False once stopped.
inline bool rest(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

}  // namespace parlor::platform
