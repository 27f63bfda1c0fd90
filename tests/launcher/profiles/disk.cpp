// Watches the system calls that change the disk. The linker's --wrap sends them here.
#include "disk.hpp"

#include <fcntl.h>
#include <sys/types.h>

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
}
// NOLINTEND(readability-identifier-naming)
