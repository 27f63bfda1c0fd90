// A summary of the last seven days.
#pragma once

#include <array>
#include <chrono>
#include <string>

#include "profiles/history.hpp"
#include "profiles/household/play_timer.hpp"
#include "profiles/progress/tally.hpp"

namespace parlor::profiles {

struct Week {
  struct PlayedDay {
    Day day;
    Duration time{};
    TimeByGame games;
  };

  std::array<PlayedDay, 7> days;  ///< Today is the last.
  Duration time{};
  Duration time_the_week_before{};
  Score score;
  std::string favourite;  ///< The id of the game played longest, if any was.
};

/// `zone` is how far local time is ahead of UTC.
Week summarise_week(const PlayLog& log, const History& history, std::chrono::seconds zone);

}  // namespace parlor::profiles
