// What an open profile has yet to write, and what it has yet to take in.
#include "profiles/storage/outbox.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/message.hpp"
#include "profiles/storage/troubles.hpp"

namespace parlor::profiles {
namespace {

/// The others are written for anyone who so much as looks.
bool records_play(FileKind kind) {
  return kind != FileKind::play_time && kind != FileKind::history_index;
}

}  // namespace

void Outbox::make_due() {
  if (at_rest()) last_progress_ = Steady::now();
  due_ = true;
  changed_.notify_all();
}

Revision Outbox::write(const SaveFile& file, std::string archive, Format format) {
  auto shared = std::make_shared<const std::string>(std::move(archive));
  const std::lock_guard lock(mutex_);
  Chore& chore = chores_.try_emplace(file.stem, Chore{file}).first->second;
  if (auto versions = to_set_aside_.extract(file.stem)) {
    std::ranges::move(versions.mapped(), std::back_inserter(chore.to_set_aside));
  }
  chore.archive = std::move(shared);
  chore.format = format;
  chore.revision = ++revision_;
  if (chore.unsaved_since == 0) chore.unsaved_since = revision_;
  chore.joined = chore.joined || arrivals_.contains(file.stem);
  make_due();
  return revision_;
}

void Outbox::set_aside(const SaveFile& file, std::string bytes) {
  const std::lock_guard lock(mutex_);
  to_set_aside_[file.stem].push_back(std::move(bytes));
}

void Outbox::ask_for_round(Custodian::Depth depth) {
  const std::lock_guard lock(mutex_);
  depth_ = std::max(depth_, depth);
  make_due();
}

std::optional<Arrival> Outbox::next_arrival() const {
  const std::lock_guard lock(mutex_);
  if (arrivals_.empty()) return std::nullopt;
  // A game's file is judged by what the history holds.
  const auto volume = std::ranges::find(arrivals_, FileKind::history,
                                        [](auto& arrival) { return arrival.second.file.kind; });
  return (volume != arrivals_.end() ? volume : arrivals_.begin())->second;
}

void Outbox::accepted(const SaveFile& file) {
  const std::lock_guard lock(mutex_);
  arrivals_.erase(file.stem);
  make_due();
}

bool Outbox::wait(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!at_rest() && !closed_ && !stop.stop_requested()) {
    const Steady::time_point deadline = last_progress_ + patience_;
    if (Steady::now() >= deadline) return false;
    changed_.wait_until(lock, stop, deadline, [&] { return at_rest() || closed_; });
  }
  return true;
}

void Outbox::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

bool Outbox::busy() const {
  const std::lock_guard lock(mutex_);
  return !arrivals_.empty() || (!at_rest() && Steady::now() < last_progress_ + patience_);
}

bool Outbox::unsaved() const {
  const std::lock_guard lock(mutex_);
  return lost_folder_ || !arrivals_.empty() ||
         !std::ranges::all_of(chores_, [](auto& chore) { return chore.second.barred; });
}

std::optional<Revision> Outbox::unsaved_since(const SaveFile& file) const {
  const std::lock_guard lock(mutex_);
  const auto found = chores_.find(file.stem);
  if (found == chores_.end()) return std::nullopt;
  return found->second.unsaved_since;
}

std::string Outbox::failure() const {
  const std::lock_guard lock(mutex_);
  const bool stuck = !at_rest() && Steady::now() >= last_progress_ + patience_;
  return stuck ? tr("the drive does not answer") : failure_;
}

std::optional<std::string> Outbox::why_play_is_unsaved() const {
  std::string cause = failure();
  if (cause.empty()) cause = tr("another program keeps changing the files");
  const std::lock_guard lock(mutex_);
  if (lost_folder_) return cause;
  for (const auto& [stem, arrival] : arrivals_) {
    if (records_play(arrival.file.kind)) return cause;
  }
  for (const auto& [stem, chore] : chores_) {
    const FileKind kind = chore.file.kind;
    if (!chore.barred && records_play(kind)) return cause;
    if (chore.barred && kind == FileKind::game) return from_newer_version(kind);
  }
  return std::nullopt;
}

std::optional<Outbox::Round> Outbox::next_round() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return due_ || closed_; });
  if (closed_) return std::nullopt;
  due_ = false;
  working_ = true;
  Round round{.depth = std::exchange(depth_, Custodian::Depth::quick)};
  for (const auto& [stem, arrival] : arrivals_) {
    round.occupied.insert(stem);
    round.history_waits = round.history_waits || arrival.file.kind == FileKind::history;
  }
  for (const auto& [stem, chore] : chores_) {
    if (round.occupied.insert(stem).second) round.chores.push_back(chore);
  }
  std::ranges::stable_partition(round.chores,
                                [](auto& chore) { return chore.file.kind == FileKind::history; });
  return round;
}

void Outbox::report(Arrival arrival) {
  const std::lock_guard lock(mutex_);
  const std::filesystem::path stem = arrival.file.stem;
  arrivals_.insert({stem, std::move(arrival)});
  last_progress_ = Steady::now();
}

void Outbox::settle(const Chore& chore, std::optional<Custodian::Written> written) {
  const std::lock_guard lock(mutex_);
  last_progress_ = Steady::now();
  if (!written) return;
  Chore& now = chores_.at(chore.file.stem);
  now.to_set_aside.erase(now.to_set_aside.begin(),
                         now.to_set_aside.begin() + std::ssize(chore.to_set_aside));
  now.barred = written == Custodian::Written::never;
  if (written != Custodian::Written::yes) return;
  now.unsaved_since = chore.revision + 1;
  now.joined = false;
  if (now.revision == chore.revision) chores_.erase(chore.file.stem);
}

void Outbox::end_round(std::string failure, bool lost_folder, std::vector<Notice> notices) {
  // Under the lock, so that nothing is called once the profile has closed.
  const std::lock_guard lock(mutex_);
  failure_ = std::move(failure);
  lost_folder_ = lost_folder;
  working_ = false;
  last_progress_ = Steady::now();
  changed_.notify_all();
  if (closed_) return;
  for (Notice& notice : notices) notices_->post(std::move(notice));
  if (!arrivals_.empty()) notices_->wake();
}

}  // namespace parlor::profiles
