// Sleeping until the files in some folders change, with inotify.
#include "platform/folder_watch.hpp"

#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstring>
#include <map>
#include <string_view>
#include <utility>

#include "platform/posix/system.hpp"
#include "platform/watching.hpp"

namespace parlor::platform {
namespace {

constexpr std::uint32_t arrivals = IN_CREATE | IN_MOVED_TO | IN_DELETE_SELF | IN_MOVE_SELF;
constexpr std::uint32_t changes = arrivals | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM;

}  // namespace

class FolderWatch::Watcher {
 public:
  Watcher(std::vector<std::filesystem::path> folders, std::vector<std::string> endings)
      : folders_(std::move(folders)), endings_(std::move(endings)) {
    arm();
  }

  std::optional<std::set<std::filesystem::path>> wait(const std::stop_token& stop);

 private:
  void arm();
  void add(const std::filesystem::path& folder, std::uint32_t events);
  /// Whether any of the waiting events matters.
  bool read_events(std::set<std::filesystem::path>& written);

  std::vector<std::filesystem::path> folders_;
  std::vector<std::string> endings_;
  Descriptor events_{::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
  std::map<int, std::filesystem::path> watched_;
};

void FolderWatch::Watcher::add(const std::filesystem::path& folder, std::uint32_t events) {
  const int watch = ::inotify_add_watch(events_.get(), folder.c_str(), events | IN_MASK_ADD);
  if (watch >= 0) watched_[watch] = folder;
}

/// A missing folder is awaited in the nearest one above it.
void FolderWatch::Watcher::arm() {
  const auto earlier = std::exchange(watched_, {});
  for (const auto& folder : folders_) {
    // The next folder down may appear before the watch is set.
    for (std::filesystem::path armed; armed != nearest_folder(folder);) {
      armed = nearest_folder(folder);
      add(armed, armed == folder ? changes : arrivals);
    }
  }
  for (const auto& [watch, folder] : earlier) {
    if (!watched_.contains(watch)) ::inotify_rm_watch(events_.get(), watch);
  }
}

bool FolderWatch::Watcher::read_events(std::set<std::filesystem::path>& written) {
  std::array<char, 4096> buffer{};
  const ssize_t size = ::read(events_.get(), buffer.data(), buffer.size());
  bool matters = false;
  for (ssize_t at = 0; at < size;) {
    inotify_event event{};
    std::memcpy(&event, buffer.data() + at, sizeof event);
    const std::string_view name = event.len > 0 ? buffer.data() + at + sizeof event : "";
    at += static_cast<ssize_t>(sizeof event + event.len);
    const bool followed = has_ending(name, endings_);
    matters = matters || followed || name.empty() || (event.mask & IN_ISDIR) != 0;
    if (followed && (event.mask & IN_CLOSE_WRITE) != 0 && watched_.contains(event.wd)) {
      written.insert(watched_[event.wd] / name);
    }
  }
  return matters;
}

std::optional<std::set<std::filesystem::path>> FolderWatch::Watcher::wait(
    const std::stop_token& stop) {
  std::set<std::filesystem::path> written;
  do {
    if (!events_ || wait_readable(events_, Patience(stop)) != Waited::done) return std::nullopt;
  } while (!read_events(written));
  const auto latest = Patience::Clock::now() + longest_settling;
  while (Patience::Clock::now() < latest &&
         wait_readable(events_, Patience::lasting(settling_quiet, stop)) == Waited::done) {
    read_events(written);
  }
  arm();
  return written;
}

FolderWatch::FolderWatch(std::vector<std::filesystem::path> folders,
                         std::vector<std::string> endings)
    : watcher_(std::make_unique<Watcher>(std::move(folders), std::move(endings))) {}
FolderWatch::FolderWatch(FolderWatch&& other) noexcept = default;
FolderWatch::~FolderWatch() = default;

std::optional<std::set<std::filesystem::path>> FolderWatch::wait(const std::stop_token& stop) {
  return watcher_->wait(stop);
}

}  // namespace parlor::platform
