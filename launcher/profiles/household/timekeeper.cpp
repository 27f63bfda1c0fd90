// Keeps a profile's PlayTimer up with the clock and the guardian, and its log on the disk.
#include "profiles/household/timekeeper.hpp"

#include "profiles/household/guardian.hpp"

namespace parlor::profiles {
namespace {

/// The most play time that a crash can lose.
constexpr std::chrono::seconds longest_unwritten_play{5};
/// Under limits, the most by which the clock can be set back unnoticed after a crash.
constexpr std::chrono::minutes longest_unwritten_time{1};

bool join_logs(PlayLog& ours, const PlayLog& theirs) {
  ours.join(theirs);
  return true;
}

}  // namespace

Timekeeper::Timekeeper(ProfileFiles& files, std::string profile_id)
    : files_(files),
      profile_id_(std::move(profile_id)),
      timer_(files.read<PlayLog>(files.folder().play_time(), join_logs)),
      written_time_(timer_.log().latest) {
  read_limits();
}

void Timekeeper::advance() {
  const PlayLog& log = timer_.log();
  const std::uint64_t revision = log.limits_revision;
  unwritten_play_ += timer_.advance(now());
  const bool time_moved =
      log.limits_revision != revision || log.latest - written_time_ >= longest_unwritten_time;
  if (unwritten_play_ >= longest_unwritten_play ||
      (time_moved && timer_.limits().watch_the_clock())) {
    write_log();
  }
}

void Timekeeper::write_log() {
  // Someone who only looks, and has no limits, causes no writes.
  if (unwritten_play_ == Duration{} && !timer_.limits().watch_the_clock()) return;
  unwritten_play_ = {};
  written_time_ = timer_.log().latest;
  files_.write(files_.folder().play_time(), timer_.log());
}

void Timekeeper::take_in(const Arrival& arrival) {
  PlayLog log = timer_.log();
  files_.join(arrival, log, join_logs);
  timer_.join(log);
}

void Timekeeper::read_limits() {
  if (limits_lifted_) return;
  const Guardian guardian(files_.saves());
  Terms terms = guardian.terms(profile_id_);
  std::error_code unknown;
  if (!terms.limits.any() && !is_directory(files_.folder().path, unknown)) return;
  if (!terms.limits.watch_the_clock()) {
    terms.zone = {};
  } else if (terms.zone.changes.empty() && files_.writes()) {
    terms.zone = guardian.adopt_zone(profile_id_);
  }
  zone_ = std::move(terms.zone);
  timer_.set_limits(std::move(terms.limits));
}

void Timekeeper::lift_limits() {
  limits_lifted_ = true;
  timer_.set_limits({});
}

}  // namespace parlor::profiles
