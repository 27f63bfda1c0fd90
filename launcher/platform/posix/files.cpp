// Whole files: bounded reads, and writes that survive a crash or a power cut.
#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

#include "platform/descriptor.hpp"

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

void write_and_sync(const Descriptor& to, std::string_view bytes,
                    const std::filesystem::path& file) {
  while (!bytes.empty()) {
    const ssize_t put = ::write(to.get(), bytes.data(), bytes.size());
    if (put < 0 && errno != EINTR) fail_on(file);
    if (put > 0) bytes.remove_prefix(static_cast<std::size_t>(put));
  }
  if (::fsync(to.get()) != 0) fail_on(file);
}

constexpr const char* draft_ending = ".tmp";

}  // namespace

void sync_name(const std::filesystem::path& path) {
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  const Descriptor descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!descriptor) fail_on(folder);
  // Some file systems cannot sync a folder, and say so with EINVAL.
  if (::fsync(descriptor.get()) != 0 && errno != EINVAL) fail_on(folder);
}

std::string read_file(const std::filesystem::path& file, std::size_t limit) {
  const ReadableFile readable = open_regular(file);
  if (readable.size > limit) fail_on(file, EFBIG);
  return read_up_to(readable.descriptor, readable.size, file);
}

std::string read_file_start(const std::filesystem::path& file, std::size_t count) {
  const ReadableFile readable = open_regular(file);
  return read_up_to(readable.descriptor, std::min(count, readable.size), file);
}

FileDraft::FileDraft(std::filesystem::path file, std::string_view bytes)
    : file_(std::move(file)),
      path_(file_.string() + "." + std::to_string(::getpid()) + draft_ending) {
  const Descriptor descriptor(
      ::open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666));
  if (!descriptor) fail_on(file_);
  try {
    write_and_sync(descriptor, bytes, file_);
  } catch (const std::system_error&) {
    ::unlink(path_.c_str());
    throw;
  }
}

FileDraft::~FileDraft() {
  if (!path_.empty()) ::unlink(path_.c_str());
}

void FileDraft::put_in_place() {
  if (::rename(path_.c_str(), file_.c_str()) != 0) fail_on(file_);
  path_.clear();
}

std::vector<std::filesystem::path> drafts_in(const std::filesystem::path& folder,
                                             std::string_view beginning) {
  std::vector<std::filesystem::path> drafts;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder, failure); !failure && entry != end(entry);
       entry.increment(failure)) {
    const std::string name = entry->path().filename().string();
    if (name.starts_with(beginning) && name.ends_with(draft_ending) && !name.starts_with('.')) {
      drafts.push_back(entry->path());
    }
  }
  return drafts;
}

void write_atomically(const std::filesystem::path& file, std::string_view bytes) {
  FileDraft(file, bytes).put_in_place();
  sync_name(file);
}

void rename_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) fail_on(to);
  sync_name(to);
}

void create_folders(const std::filesystem::path& folder) {
  std::error_code unknown;
  if (folder.empty() || std::filesystem::is_directory(folder, unknown)) return;
  if (folder.has_relative_path()) create_folders(folder.parent_path());
  if (::mkdir(folder.c_str(), 0777) != 0) {
    if (errno != EEXIST) fail_on(folder);
    if (!std::filesystem::is_directory(folder, unknown)) fail_on(folder, ENOTDIR);
  }
  sync_name(folder);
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
