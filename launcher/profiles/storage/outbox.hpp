// What an open profile has yet to write, and what it has yet to take in: all that its own thread
// and the writer's share.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "profiles/storage/custodian.hpp"

namespace parlor::profiles {

/// Counts a profile's writes, from 1.
using Revision = std::uint64_t;

/// What is waiting to be done to one file.
struct Chore {
  SaveFile file;
  std::vector<std::string> to_set_aside;  ///< Before the write.
  std::shared_ptr<const std::string> archive;
  Format format = first_format;
  Revision revision = 0;
  Revision unsaved_since = 0;
  bool joined = false;  ///< It replaces a version from elsewhere.
  bool barred = false;  ///< The file is from a later release.
};

class Outbox {
 public:
  /// A wait ends when the disk has done nothing for as long as `patience`.
  Outbox(std::shared_ptr<Notices> notices, std::chrono::milliseconds patience)
      : notices_(std::move(notices)), patience_(patience) {}

  // For the profile's thread.

  /// Replaces an earlier archive for the same file if that is still waiting, and has everything
  /// that failed before tried again.
  Revision write(const SaveFile& file, std::string archive, Format format);
  /// Takes effect with the file's next `write`, and before it.
  void set_aside(const SaveFile& file, std::string bytes);
  /// Has everything that failed tried again, and the folder looked over.
  void ask_for_round(Custodian::Depth depth);

  /// Its file is not written until it has been `accepted`.
  std::optional<Arrival> next_arrival() const;
  void accepted(const SaveFile& file);

  /// Until the writer has tried all that it can. False if it is stuck. Any thread may call.
  bool wait(const std::stop_token& stop = {});
  /// The writer ends after its present round, and says no more.
  void close();

  /// A round or an arrival is due or under way.
  bool busy() const;
  /// Something is not on the disk that could be.
  bool unsaved() const;
  /// The file's first write that has not reached the disk, if any.
  std::optional<Revision> unsaved_since(const SaveFile& file) const;
  /// Why the last round failed, as a phrase. Empty if it did not.
  std::string failure() const;
  /// Why something that was played is not on the disk, as a phrase. For use after a `wait`.
  std::optional<std::string> why_play_is_unsaved() const;

  // For the writer's thread.

  struct Round {
    std::vector<Chore> chores;  ///< The history's first.
    Custodian::Stems occupied;  ///< Files with a chore or an arrival.
    Custodian::Depth depth = Custodian::Depth::quick;
    bool history_waits = false;  ///< A volume has an arrival.
  };

  /// Sleeps until one is due. Nothing once closed.
  std::optional<Round> next_round();
  void report(Arrival arrival);
  /// After each step, with the chore that it was for.
  void settle(const Chore& chore, std::optional<Custodian::Written> written);
  /// `lost_folder`: the failure was to have the folder at all.
  void end_round(std::string failure, bool lost_folder, std::vector<Notice> notices);

 private:
  using Steady = std::chrono::steady_clock;

  void make_due();
  bool at_rest() const { return !due_ && !working_; }

  const std::shared_ptr<Notices> notices_;
  const std::chrono::milliseconds patience_;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::map<std::filesystem::path, Chore> chores_;
  std::map<std::filesystem::path, std::vector<std::string>> to_set_aside_;
  std::map<std::filesystem::path, Arrival> arrivals_;
  Revision revision_ = 0;
  Custodian::Depth depth_ = Custodian::Depth::quick;
  Steady::time_point last_progress_;
  std::string failure_;
  bool lost_folder_ = false;
  bool due_ = false;
  bool working_ = false;
  bool closed_ = false;
};

}  // namespace parlor::profiles
