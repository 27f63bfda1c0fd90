// Finding what has changed in some folders by listing them again.
#include "platform/folder_watch.hpp"

#include <map>
#include <utility>

#include "platform/generic/folder_alarm.hpp"
#include "platform/snapshot.hpp"
#include "platform/watching.hpp"

namespace parlor::platform {

class FolderWatch::Watcher {
 public:
  Watcher(std::vector<std::filesystem::path> folders, std::vector<std::string> endings)
      : folders_(std::move(folders)), endings_(std::move(endings)), seen_(survey()) {}

  std::optional<std::set<std::filesystem::path>> wait(const std::stop_token& stop) {
    Revisions now = seen_;
    while (now == seen_) {
      if (!await_alarm(alarm_, stop)) return std::nullopt;
      now = survey();
    }
    const auto latest = std::chrono::steady_clock::now() + longest_settling;
    for (bool settled = false; !settled;) {
      if (!rest(settling_quiet, stop)) return std::nullopt;
      const Revisions before = std::exchange(now, survey());
      settled = (now == before || std::chrono::steady_clock::now() >= latest) &&
                std::ranges::none_of(changed_in(now), is_being_written);
    }
    auto written = changed_in(now);
    seen_ = std::move(now);
    return written;
  }

 private:
  using Revisions = std::map<std::filesystem::path, std::uint64_t>;

  /// The alarm is set first, so that nothing comes between the two.
  Revisions survey() {
    alarm_ = set_alarm(folders_);
    Revisions revisions;
    for (const auto& folder : folders_) {
      std::error_code absent;
      for (std::filesystem::directory_iterator at(folder, absent), end; !absent && at != end;
           at.increment(absent)) {
        if (has_ending(at->path().string(), endings_)) revisions[*at] = revision_of(*at);
      }
    }
    return revisions;
  }

  std::set<std::filesystem::path> changed_in(const Revisions& now) const {
    std::set<std::filesystem::path> changed;
    for (const auto& [file, revision] : now) {
      if (!seen_.contains(file) || seen_.at(file) != revision) changed.insert(file);
    }
    return changed;
  }

  std::vector<std::filesystem::path> folders_;
  std::vector<std::string> endings_;
  FolderAlarm alarm_;
  Revisions seen_;
};

FolderWatch::FolderWatch(std::vector<std::filesystem::path> folders,
                         std::vector<std::string> endings)
    : watcher_(std::make_unique<Watcher>(std::move(folders), std::move(endings))) {}
FolderWatch::FolderWatch(FolderWatch&& other) noexcept = default;
FolderWatch::~FolderWatch() = default;

std::optional<std::set<std::filesystem::path>> FolderWatch::wait(const std::stop_token& stop) {
  return watcher_->wait(stop);
}

}  // namespace parlor::platform
