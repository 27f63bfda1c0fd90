// A time zone with its summer time, in a form that any system can store and read.
#pragma once

#include <chrono>
#include <vector>

#include "platform/clock.hpp"

namespace parlor::profiles {

struct TimeZone {
  struct Change {
    std::chrono::sys_seconds from;
    int seconds_ahead = 0;  ///< Of UTC.
  };

  /// In order. The first holds before its time too. Empty for no zone.
  std::vector<Change> changes;

  /// The clock's own zone, for the next twenty years.
  static TimeZone of(const platform::Moment& now);

  /// The same moment in this zone, or as it is if there is none.
  platform::Moment applied_to(platform::Moment moment) const;
};

}  // namespace parlor::profiles
