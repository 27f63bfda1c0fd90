// Exclusive use of a folder, among processes and among threads.
#include "platform/lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <system_error>

namespace parlor::platform {
namespace {

/// The locked folder, or no descriptor if it is taken and `operation` says not to wait.
Descriptor lock_folder(const std::filesystem::path& folder, int operation) {
  Descriptor descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!descriptor) throw std::system_error(errno, std::generic_category(), folder.string());
  while (::flock(descriptor.get(), operation) != 0) {
    if (errno == EWOULDBLOCK) return {};
    // A network file system may have no locks. Saving unlocked is better than not saving.
    if (errno != EINTR) break;
  }
  return descriptor;
}

}  // namespace

std::optional<FolderLock> FolderLock::try_take(const std::filesystem::path& folder) {
  Descriptor descriptor = lock_folder(folder, LOCK_EX | LOCK_NB);
  if (!descriptor) return std::nullopt;
  return FolderLock(std::move(descriptor));
}

FolderLock FolderLock::take(const std::filesystem::path& folder) {
  return FolderLock(lock_folder(folder, LOCK_EX));
}

bool FolderLock::covers(const std::filesystem::path& folder) const {
  struct stat locked {};
  struct stat named {};
  return ::fstat(folder_.get(), &locked) == 0 && ::stat(folder.c_str(), &named) == 0 &&
         locked.st_dev == named.st_dev && locked.st_ino == named.st_ino;
}

}  // namespace parlor::platform
