// The thread that writes an open profile's files.
#include "profiles/storage/writer.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "base/message.hpp"
#include "platform/files.hpp"

namespace parlor::profiles {

Writer::Writer(std::filesystem::path folder, std::optional<platform::FolderLock> lock,
               std::shared_ptr<Notices> notices)
    : folder_(std::move(folder)),
      folder_lock_(std::move(lock)),
      notices_(std::move(notices)),
      thread_([this] { run(); }) {}

Writer::~Writer() {
  flush();
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Writer::write(SaveFile file, std::string archive) {
  {
    const std::lock_guard lock(mutex_);
    std::erase_if(waiting_, [&](const Unsaved& job) { return job.file.stem == file.stem; });
    waiting_.push_back({std::move(file), std::move(archive)});
    due_ = true;
  }
  changed_.notify_all();
}

bool Writer::flush() {
  std::unique_lock lock(mutex_);
  due_ = !waiting_.empty();
  changed_.notify_all();
  changed_.wait(lock, [&] { return !due_ && !writing_; });
  return waiting_.empty();
}

bool Writer::busy() const {
  const std::lock_guard lock(mutex_);
  return due_ || writing_;
}

bool Writer::unsaved() const {
  const std::lock_guard lock(mutex_);
  return writing_ || !waiting_.empty();
}

void Writer::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return due_ || stopping_; });
    if (!due_) return;
    std::vector<Unsaved> jobs = std::exchange(waiting_, {});
    due_ = false;
    writing_ = true;
    lock.unlock();
    std::vector<Unsaved> failed = attempt(std::move(jobs));
    lock.lock();
    std::erase_if(failed, [&](const Unsaved& old) {
      return std::ranges::any_of(waiting_,
                                 [&](auto& job) { return job.file.stem == old.file.stem; });
    });
    waiting_.insert(waiting_.begin(), std::make_move_iterator(failed.begin()),
                    std::make_move_iterator(failed.end()));
    writing_ = false;
    changed_.notify_all();
  }
}

/// Returns the jobs that failed.
std::vector<Writer::Unsaved> Writer::attempt(std::vector<Unsaved> jobs) {
  std::vector<Unsaved> failed;
  std::string cause;
  for (Unsaved& job : jobs) {
    try {
      claim_folder();
      job.file.write(job.archive, *notices_);
    } catch (const std::system_error& error) {
      cause = error.code().message();
      failed.push_back(std::move(job));
    }
  }
  if (!failed.empty() && !failing_) {
    notices_->post(
        {Notice::Kind::write_failed, tr("Could not save: {cause}. The last save is safe, and "
                                        "Parlor will try again with your next move.",
                                        arg<"cause">(cause))});
  } else if (failed.empty() && failing_) {
    notices_->post({Notice::Kind::caught_up, tr("Saving works again. Everything is saved.")});
  }
  failing_ = !failed.empty();
  return failed;
}

void Writer::claim_folder() {
  if (folder_lock_) return;
  // If it has appeared since, it holds another launcher's files, which this one has never read.
  if (std::filesystem::is_directory(folder_) && !std::filesystem::is_empty(folder_)) {
    throw std::system_error(make_error_code(std::errc::device_or_resource_busy));
  }
  platform::create_folders(folder_);
  folder_lock_ = platform::FolderLock::try_take(folder_);
  if (!folder_lock_) throw std::system_error(make_error_code(std::errc::device_or_resource_busy));
}

}  // namespace parlor::profiles
