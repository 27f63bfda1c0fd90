// A file's bytes as they were at one moment, in a copy that goes with its last descriptor.
#include "platform/snapshot.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

namespace parlor::platform {
namespace {

bool copy_bytes(const Descriptor& from, const Descriptor& to) {
  constexpr std::size_t step = 1 << 30;
  off_t copied = 0;
  while (::copy_file_range(from.get(), &copied, to.get(), nullptr, step, 0) > 0) continue;
  // That may share blocks, but only within one file system.
  while (true) {
    const ssize_t sent = ::sendfile(to.get(), from.get(), &copied, step);
    if (sent <= 0) return sent == 0;
  }
}

Descriptor copy_on_disk(const Descriptor& from, const std::filesystem::path& folder) {
  // ThreadSanitizer's `open` loses the mode of such a file.
  Descriptor copy(
      ::openat(AT_FDCWD, folder.c_str(), O_TMPFILE | O_RDWR | O_EXCL | O_CLOEXEC, 0400));
  struct statvfs disk {};
  const bool runs_code = copy && ::fstatvfs(copy.get(), &disk) == 0 && !(disk.f_flag & ST_NOEXEC);
  return runs_code && copy_bytes(from, copy) ? std::move(copy) : Descriptor();
}

Descriptor copy_in_memory(const Descriptor& from) {
  Descriptor copy(::memfd_create("plugin", MFD_CLOEXEC));
  return copy && copy_bytes(from, copy) ? std::move(copy) : Descriptor();
}

}  // namespace

Snapshot::Snapshot(const std::filesystem::path& file, const std::filesystem::path& scratch) {
  const Descriptor original(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!original) throw std::system_error(errno, std::generic_category(), file.string());
  Descriptor copy = copy_on_disk(original, scratch);
  if (!copy) copy = copy_in_memory(original);
  if (copy) {
    const std::string name = "/proc/self/fd/" + std::to_string(copy.get());
    descriptor_ = Descriptor(::open(name.c_str(), O_RDONLY | O_CLOEXEC));
  }
  if (!descriptor_) throw std::system_error(errno, std::generic_category(), file.string());
}

Snapshot::~Snapshot() = default;

}  // namespace parlor::platform
