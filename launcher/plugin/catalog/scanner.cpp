// Scanning the files of the plugin folders, several at once, and remembering the results.
#include "plugin/catalog/scanner.hpp"

#include <algorithm>
#include <ctime>

#include "base/message.hpp"
#include "platform/snapshot.hpp"

namespace parlor::plugin {
namespace {

/// So many plugins may hang before a good one has to wait for them.
constexpr int most_workers = 8;

/// A busy machine can make a good plugin time out, so no rejection is believed for long.
bool is_doubtful(const Scan& scan) {
  constexpr std::int64_t believed_seconds = 600;
  return !scan.info && (scan.blame == Blame::system ||
                        std::abs(std::time(nullptr) - scan.time) > believed_seconds);
}

}  // namespace

Scanner::Scanner(CatalogSettings settings, std::function<void()> changed)
    : settings_(std::move(settings)),
      host_revision_(platform::revision_of(settings_.host)),
      changed_(std::move(changed)),
      listing_(list_plugins(settings_.folders)),
      scans_(read_scans(settings_.cache_file, host_revision_)) {
  for (const Listed& file : listing_) {
    const auto cached = scans_.find(file.file);
    if (cached == scans_.end()) continue;
    if (cached->second.revision != file.revision) {
      scans_.erase(cached);
    } else if (is_doubtful(cached->second)) {
      doubted_.insert(file.file);
    }
  }
}

Scanner::~Scanner() {
  Lock lock(mutex_);
  closing_.request_stop();
  auto workers = std::move(workers_);
  lock.unlock();
  workers.clear();
  save();
}

/// Null if this revision has not been scanned.
const Scan* Scanner::scan_of(const Listed& file) const {
  const auto known = scans_.find(file.file);
  const bool current = known != scans_.end() && known->second.revision == file.revision;
  return current ? &known->second : nullptr;
}

bool Scanner::is_due(const Listed& file) const {
  if (running_.contains(file.revision) || closing_.stop_requested()) return false;
  return scan_of(file) == nullptr || doubted_.contains(file.file);
}

Entry Scanner::entry_of(const Listed& file) const {
  const auto known = scans_.find(file.file);
  if (known == scans_.end()) return {.file = file.file, .revision = file.revision};
  const Scan& result = known->second;
  return {.file = file.file,
          .standing = result.info ? Standing::ok : Standing::rejected,
          .info = result.info.value_or(Info{.version = ""}),
          .reason = result.reason.empty() ? "" : base::tr_again(result.reason),
          .revision = result.revision,
          .too_new = !result.info && result.blame == Blame::age};
}

std::vector<Entry> Scanner::entries() const {
  const Lock lock(mutex_);
  std::vector<Entry> all;
  all.reserve(listing_.size());
  for (const Listed& file : listing_) all.push_back(entry_of(file));
  reject_duplicates(all);
  return all;
}

std::vector<Listed> Scanner::relist(const std::set<std::filesystem::path>& written) {
  Lock lock(mutex_);
  auto listing = list_plugins(settings_.folders);
  doubted_.insert(written.begin(), written.end());
  const bool differs = std::exchange(listing_, listing) != listing;
  lock.unlock();
  if (differs) changed_();
  return listing;
}

void Scanner::doubt_rejections() {
  const Lock lock(mutex_);
  for (const auto& [file, result] : scans_) {
    if (!result.info) doubted_.insert(file);
  }
}

Scan Scanner::examine(const Listed& file, const std::stop_token& stop) const {
  const base::InEnglish for_the_cache;
  Scan result{.revision = file.revision, .time = std::time(nullptr)};
  try {
    const HostPlan plan{settings_.host, copy_plugin(file.file), settings_.deadlines};
    result.info = probe(plan, stop);
  } catch (const Failure& failure) {
    result.reason = failure.what();
    result.blame = failure.blame();
  }
  return result;
}

/// `file` must not lie in the listing, which may change while the lock is released.
void Scanner::scan(Lock& lock, const Listed& file, const std::stop_token& stop) {
  running_.insert(file.revision);
  doubted_.erase(file.file);
  lock.unlock();
  Scan result = examine(file, stop);
  lock.lock();
  running_.erase(file.revision);
  scanned_.notify_all();
  const bool current = std::ranges::find(listing_, file) != listing_.end();
  if (!current || stop.stop_requested()) return;
  scans_[file.file] = std::move(result);
  unsaved_ = true;
  lock.unlock();
  changed_();
  lock.lock();
}

Entry Scanner::await(const Listed& file, const std::stop_token& stop) {
  Lock lock(mutex_);
  scanned_.wait(lock, stop, [&] { return !running_.contains(file.revision); });
  if (is_due(file)) scan(lock, file, stop);
  Entry entry = entry_of(file);
  lock.unlock();
  // The background scans passed over the file while it was being scanned here.
  if (stop.stop_requested()) start();
  return entry;
}

Entry Scanner::recall(const Listed& file, const std::stop_token& stop) {
  Lock lock(mutex_);
  if (scan_of(file) != nullptr) return entry_of(file);
  lock.unlock();
  return await(file, stop);
}

std::optional<Entry> Scanner::await_game(std::string_view id, const std::stop_token& stop) {
  const auto holds_game = [&](const Listed& file) {
    const Scan* known = scan_of(file);
    return known != nullptr && known->info && known->info->id == id;
  };
  const auto holder = [&] { return std::ranges::find_if(listing_, holds_game); };
  const auto unscanned = [&](const Listed& file) { return scan_of(file) == nullptr; };
  start();
  Lock lock(mutex_);
  scanned_.wait(lock, stop,
                [&] { return holder() != listing_.end() || (working_ == 0 && running_.empty()); });
  scanned_.wait_for(lock, stop, std::chrono::milliseconds(200),
                    [&] { return std::none_of(listing_.begin(), holder(), unscanned); });
  return holder() == listing_.end() ? std::nullopt : std::optional(entry_of(*holder()));
}

void Scanner::start() {
  const Lock lock(mutex_);
  workers_.remove_if([](const std::future<void>& worker) {
    return worker.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  auto due = std::ranges::count_if(listing_, [&](const Listed& file) { return is_due(file); });
  for (; due > 0 && working_ < most_workers; --due, ++working_) {
    workers_.push_back(std::async(std::launch::async, &Scanner::work, this));
  }
}

void Scanner::work() {
  Lock lock(mutex_);
  while (true) {
    const auto next =
        std::ranges::find_if(listing_, [&](const auto& file) { return is_due(file); });
    if (next == listing_.end()) break;
    scan(lock, Listed(*next), closing_.get_token());
  }
  const bool last = --working_ == 0;
  scanned_.notify_all();
  lock.unlock();
  if (last) save();
}

void Scanner::save() {
  const Lock one_writer(saving_);
  Lock lock(mutex_);
  if (!std::exchange(unsaved_, false) || settings_.cache_file.empty()) return;
  const Scans copy = scans_;
  lock.unlock();
  write_scans(settings_.cache_file, host_revision_, copy);
}

}  // namespace parlor::plugin
