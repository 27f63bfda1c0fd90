// Watches the system calls that change the disk, and makes them fail.
#pragma once

#include <functional>
#include <string>
#include <vector>

/// How often a folder is synced after its names change. Windows writes them through.
#ifdef _WIN32
inline constexpr int folder_syncs = 0;
#else
inline constexpr int folder_syncs = 1;
#endif

/// One may exist at a time. While it does, calls from every thread are recorded.
class Disk {
 public:
  Disk();
  ~Disk();
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;

  /// Lets `calls` more calls succeed and fails the rest with `error`. The first write to fail
  /// stores half of its bytes, as on a disk that fills up.
  void fail_after(int calls, int error);
  void mend();
  /// Runs `work` once, on the thread that makes the next call of that name, before the call.
  void before_next(std::string call, std::function<void()> work);

  /// "create", "write", "sync", "rename" or "mkdir" for each call so far.
  std::vector<std::string> calls() const;
};
