// POSIX's calls for whole files.
#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <functional>
#include <system_error>
#include <utility>

#include "platform/descriptor.hpp"
#include "platform/file_calls.hpp"
#include "platform/snapshot.hpp"

namespace parlor::platform {
namespace {

[[noreturn]] void fail_on(const std::filesystem::path& path, int cause = errno) {
  throw std::system_error(cause, std::generic_category(), path.string());
}

struct ReadableFile {
  Descriptor descriptor;
  std::size_t size = 0;
};

ReadableFile open_regular(const std::filesystem::path& file) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  Descriptor descriptor(::open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!descriptor || ::fstat(descriptor.get(), &status) != 0) fail_on(file);
  if (!S_ISREG(status.st_mode)) fail_on(file, S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP);
  return {std::move(descriptor), static_cast<std::size_t>(status.st_size)};
}

std::string read_up_to(const Descriptor& from, std::size_t count,
                       const std::filesystem::path& file) {
  std::string bytes(count, '\0');
  std::size_t filled = 0;
  while (filled < count) {
    const ssize_t got = ::read(from.get(), bytes.data() + filled, count - filled);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) fail_on(file);
    if (got > 0) filled += static_cast<std::size_t>(got);
  }
  bytes.resize(filled);
  return bytes;
}

bool reaches_disk(const Descriptor& descriptor) {
#ifdef F_FULLFSYNC
  // On macOS `fsync` leaves the bytes in the drive's own cache.
  if (::fcntl(descriptor.get(), F_FULLFSYNC) == 0) return true;
#endif
  return ::fsync(descriptor.get()) == 0;
}

}  // namespace

void sync_name(const std::filesystem::path& path) {
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  const Descriptor descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!descriptor) fail_on(folder);
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (!reaches_disk(descriptor) && errno != EINVAL) fail_on(folder);
}

std::string read_regular_file(const std::filesystem::path& file, std::size_t count,
                              std::size_t limit) {
  const ReadableFile readable = open_regular(file);
  if (readable.size > limit) fail_on(file, EFBIG);
  return read_up_to(readable.descriptor, std::min(count, readable.size), file);
}

void write_draft(const std::filesystem::path& draft, std::string_view bytes,
                 const std::filesystem::path& file) {
  const Descriptor to(
      ::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
  if (!to) fail_on(file);
  while (!bytes.empty()) {
    const ssize_t put = ::write(to.get(), bytes.data(), bytes.size());
    if (put < 0 && errno != EINTR) fail_on(file);
    if (put > 0) bytes.remove_prefix(static_cast<std::size_t>(put));
  }
  if (!reaches_disk(to)) fail_on(file);
}

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) fail_on(to);
}

bool make_folder(const std::filesystem::path& folder) {
  if (::mkdir(folder.c_str(), 0777) == 0) return true;
  if (errno != EEXIST) fail_on(folder);
  return false;
}

std::uint64_t revision_of(const std::filesystem::path& file) {
  struct stat status {};
  std::string facts = file.string();
  if (::stat(file.c_str(), &status) == 0) {
#ifdef __APPLE__
    const timespec written = status.st_mtimespec;
    const timespec changed = status.st_ctimespec;
#else
    const timespec written = status.st_mtim;
    const timespec changed = status.st_ctim;
#endif
    for (const auto fact : std::initializer_list<std::int64_t>{
             static_cast<std::int64_t>(status.st_ino), status.st_size, written.tv_sec,
             written.tv_nsec, changed.tv_sec, changed.tv_nsec}) {
      facts += ' ' + std::to_string(fact);
    }
  }
  return std::hash<std::string>()(facts);
}

void survive_file_size_limit() {
  struct sigaction action {};
  action.sa_flags = SA_RESTART;
  action.sa_handler = [](int) {
    // The write's own error is "File too large", which does not say by whose measure.
    constexpr std::string_view cause =
        "parlor: A file would be larger than this process is allowed. Raise `ulimit -f`.\n";
    const int interrupted_errno = errno;
    std::signal(SIGXFSZ, SIG_IGN);
    [[maybe_unused]] const ssize_t told = ::write(STDERR_FILENO, cause.data(), cause.size());
    errno = interrupted_errno;
  };
  ::sigaction(SIGXFSZ, &action, nullptr);
}

}  // namespace parlor::platform
