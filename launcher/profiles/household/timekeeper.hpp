// Keeps a profile's PlayTimer up with the clock and the guardian, and its log on the disk.
#pragma once

#include <string>

#include "profiles/household/play_timer.hpp"
#include "profiles/household/time_zone.hpp"
#include "profiles/storage/profile_files.hpp"

namespace parlor::profiles {

class Timekeeper {
 public:
  /// Throws std::system_error.
  Timekeeper(ProfileFiles& files, std::string profile_id);

  /// As it stood at the last `advance`.
  PlayTimer& timer() { return timer_; }
  const PlayTimer& timer() const { return timer_; }

  /// In the guardian's time zone, if there are limits.
  platform::Moment now() const { return zone_.applied_to(files_.saves().clock()); }

  /// Brings the timer up to now, and writes the log if a crash would lose too much of it.
  void advance();
  /// Writes the log, unless there is nothing in it to lose.
  void write_log();
  void take_in(const Arrival& arrival);

  /// Takes up the guardian's present limits, unless they have been lifted or the saves folder has
  /// vanished with them.
  void read_limits();
  void lift_limits();

 private:
  ProfileFiles& files_;
  std::string profile_id_;
  PlayTimer timer_;
  TimeZone zone_;
  bool limits_lifted_ = false;
  Duration unwritten_play_{};
  platform::LocalTime written_time_;
};

}  // namespace parlor::profiles
