// What a guardian allows one profile.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "profiles/saved_game.hpp"

namespace parlor::profiles {

/// Times of day, as minutes after midnight. They run past midnight if `until` is before `from`,
/// and all day if the two are equal.
struct Hours {
  std::chrono::minutes from{};
  std::chrono::minutes until{};

  /// How long play may go on from `time_of_day`: zero outside the hours, nothing if all day.
  std::optional<std::chrono::milliseconds> left_at(std::chrono::milliseconds time_of_day) const;

  bool operator==(const Hours&) const = default;
};

/// How long one day's play may be, and when.
struct DayLimits {
  std::optional<std::chrono::minutes> allowance;
  Hours hours;

  bool operator==(const DayLimits&) const = default;
};

/// More time than the limits allow, for one day.
struct Gift {
  std::chrono::local_days day;
  std::chrono::seconds play{};   ///< Added to the allowance.
  std::chrono::seconds until{};  ///< The hours last at least until so long after its midnight.
};

/// The default allows everything.
struct Limits {
  std::optional<std::chrono::minutes> allowance;  ///< Play time for each day.
  Hours hours;
  /// The ids of the games allowed. A game that is dropped in later is not among them.
  std::optional<std::vector<std::string>> games;
  /// Changes whenever the guardian sets the limits, which also vouches for the clock.
  std::uint64_t revision = 0;
  Extras extras;  ///< Version 1.0 neither sees nor disturbs these. They hold the three below.

  /// For Saturday and Sunday. It can differ only in what is limited on other days too.
  std::optional<DayLimits> weekend() const;
  void set_weekend(const std::optional<DayLimits>& limits);
  std::optional<Gift> gift() const;
  void set_gift(const Gift& gift);
  /// Under any limit, network games need the guardian's leave.
  bool allow_network() const { return !any() || extras.contains("network"); }
  void set_network(bool allowed);

  /// Without any gift.
  DayLimits on(std::chrono::local_days day) const;
  bool watch_the_clock() const { return allowance || hours.from != hours.until; }
  bool any() const { return watch_the_clock() || games; }
  bool allow(std::string_view game) const;

  bool operator==(const Limits&) const = default;
};

/// "08:30".
std::string time_of_day_text(std::chrono::minutes after_midnight);

/// "45 s", "12 min", "2 h" or "1 h 30 min".
std::string duration_text(std::chrono::milliseconds length);

}  // namespace parlor::profiles
