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

std::string identity_of(const struct stat& status) {
  return std::to_string(status.st_dev) + ' ' + std::to_string(status.st_ino);
}

std::string identity_of(const Descriptor& folder) {
  struct stat status {};
  return ::fstat(folder.get(), &status) == 0 ? identity_of(status) : "";
}

}  // namespace

std::optional<FolderLock> FolderLock::try_take(const std::filesystem::path& folder) {
  Descriptor descriptor = lock_folder(folder, LOCK_EX | LOCK_NB);
  if (!descriptor) return std::nullopt;
  std::string identity = identity_of(descriptor);
  return FolderLock(std::move(descriptor), std::move(identity));
}

FolderLock FolderLock::take(const std::filesystem::path& folder) {
  Descriptor descriptor = lock_folder(folder, LOCK_EX);
  std::string identity = identity_of(descriptor);
  return {std::move(descriptor), std::move(identity)};
}

bool FolderLock::covers(const std::filesystem::path& folder) const {
  struct stat named {};
  return ::stat(folder.c_str(), &named) == 0 && identity_of(named) == identity_;
}

}  // namespace parlor::platform
