// Watches the system calls that change the disk. The linker's --wrap sends them here.
#include "disk.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/types.h>
#endif

#include <cerrno>
#include <cstdarg>
#include <mutex>
#include <optional>
#include <utility>

namespace {

struct Watch {
  std::vector<std::string> calls;
  int successes_left = 0;
  int error = 0;  // 0 while nothing is to fail
  std::string awaited;
  std::function<void()> work;
};

// The wrappers take no context, so this has to be global.
std::mutex watch_mutex;
std::optional<Watch> watch;

std::function<void()> take_work_for(const char* name) {
  const std::lock_guard lock(watch_mutex);
  return watch && watch->awaited == name ? std::exchange(watch->work, {}) : nullptr;
}

bool call_fails(const char* name) {
  if (const auto work = take_work_for(name)) work();
  const std::lock_guard lock(watch_mutex);
  if (!watch) return false;
  watch->calls.emplace_back(name);
  if (watch->error == 0 || watch->successes_left-- > 0) return false;
  errno = watch->error;
  return true;
}

}  // namespace

Disk::Disk() {
  const std::lock_guard lock(watch_mutex);
  watch.emplace();
}

Disk::~Disk() {
  const std::lock_guard lock(watch_mutex);
  watch.reset();
}

void Disk::fail_after(int calls, int error) {
  const std::lock_guard lock(watch_mutex);
  watch->successes_left = calls;
  watch->error = error;
}

void Disk::mend() { fail_after(0, 0); }

void Disk::before_next(std::string call, std::function<void()> work) {
  const std::lock_guard lock(watch_mutex);
  watch->awaited = std::move(call);
  watch->work = std::move(work);
}

std::vector<std::string> Disk::calls() const {
  const std::lock_guard lock(watch_mutex);
  return watch->calls;
}

// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names.
extern "C" {

#ifdef _WIN32
// A call into a DLL goes through a pointer, and it is those that are wrapped.
extern decltype(&::CreateFileW) __real___imp_CreateFileW;
extern decltype(&::WriteFile) __real___imp_WriteFile;
extern decltype(&::MoveFileExW) __real___imp_MoveFileExW;
extern decltype(&::CreateDirectoryW) __real___imp_CreateDirectoryW;

static bool windows_call_fails(const char* name) {
  if (!call_fails(name)) return false;
  ::SetLastError(errno == ENOSPC   ? ERROR_DISK_FULL
                 : errno == EROFS  ? ERROR_WRITE_PROTECT
                 : errno == EACCES ? ERROR_ACCESS_DENIED
                                   : ERROR_IO_DEVICE);
  return true;
}

decltype(&::CreateFileW) __wrap___imp_CreateFileW =
    [](auto path, auto access, auto sharing, auto security, auto creation, auto flags, auto like) {
      if (creation == CREATE_ALWAYS && windows_call_fails("create")) return INVALID_HANDLE_VALUE;
      return __real___imp_CreateFileW(path, access, sharing, security, creation, flags, like);
    };

decltype(&::WriteFile) __wrap___imp_WriteFile = [](auto file, auto bytes, auto count, auto written,
                                                   auto pending) {
  const bool fails = ::GetFileType(file) == FILE_TYPE_DISK && windows_call_fails("write");
  const DWORD error = ::GetLastError();
  const BOOL wrote =
      __real___imp_WriteFile(file, bytes, fails ? count / 2 : count, written, pending);
  if (fails) ::SetLastError(error);
  return fails ? FALSE : wrote;
};

decltype(&::FlushFileBuffers) __wrap___imp_FlushFileBuffers = [](HANDLE) -> BOOL {
  return !windows_call_fails("sync");
};

decltype(&::MoveFileExW) __wrap___imp_MoveFileExW = [](auto from, auto to, auto flags) -> BOOL {
  return !windows_call_fails("rename") && __real___imp_MoveFileExW(from, to, flags);
};

decltype(&::CreateDirectoryW) __wrap___imp_CreateDirectoryW = [](auto path, auto security) -> BOOL {
  return !windows_call_fails("mkdir") && __real___imp_CreateDirectoryW(path, security);
};
#else
int __real_open(const char* path, int flags, ...);
ssize_t __real_write(int file, const void* bytes, size_t count);
int __real_rename(const char* from, const char* to);
int __real_mkdir(const char* path, mode_t mode);

int __wrap_open(const char* path, int flags, ...) {
  if ((flags & O_CREAT) == 0) return __real_open(path, flags);
  std::va_list rest;
  va_start(rest, flags);
  const mode_t mode = va_arg(rest, mode_t);
  va_end(rest);
  return call_fails("create") ? -1 : __real_open(path, flags, mode);
}

ssize_t __wrap_write(int file, const void* bytes, size_t count) {
  if (!call_fails("write")) return __real_write(file, bytes, count);
  const int error = errno;
  __real_write(file, bytes, count / 2);
  errno = error;
  return -1;
}

// No test cuts the power, and real syncs would make the tests many times slower.
int __wrap_fsync(int /*file*/) { return call_fails("sync") ? -1 : 0; }

int __wrap_rename(const char* from, const char* to) {
  return call_fails("rename") ? -1 : __real_rename(from, to);
}

int __wrap_mkdir(const char* path, mode_t mode) {
  return call_fails("mkdir") ? -1 : __real_mkdir(path, mode);
}
#endif
}
// NOLINTEND(readability-identifier-naming)
