// Play time, worked out from events, and the reminders and limits that depend on it.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "platform/clock.hpp"
#include "profiles/done.hpp"
#include "profiles/household/limits.hpp"
#include "profiles/progress/tally.hpp"

namespace parlor::profiles {

using Duration = std::chrono::milliseconds;
using Day = std::chrono::local_days;
using TimeByGame = std::map<std::string, Duration, std::less<>>;

/// Play counts for this long after the last touch.
inline constexpr std::chrono::minutes recently_touched{2};
/// The warning comes this long before the end.
inline constexpr std::chrono::minutes warning_time{5};
/// A pause of this length is a break.
inline constexpr std::chrono::minutes shortest_break{5};

struct PlayLog {
  std::map<Day, TimeByGame> days;

  platform::LocalTime latest;      ///< The latest time believed. Under limits it never goes back.
  platform::LocalTime clock_read;  ///< What the system's clock said then.
  std::uint64_t limits_revision = 0;

  Day today() const { return std::chrono::floor<std::chrono::days>(latest); }
  Duration on(Day day) const;
  Duration total() const;
  Duration total(std::string_view game) const;

  /// Days played in a row. The current run lasts until a whole day passes without play.
  Streak days_in_a_row() const;

  /// Takes the longer time for each day and game, and the later of two times believed.
  void join(const PlayLog& other);

  bool operator==(const PlayLog&) const = default;
};

enum class Activity : std::uint8_t {
  touched,    ///< A key, a click or the pointer.
  focused,    ///< The window gained the focus.
  unfocused,  ///< The window lost the focus or was minimised.
  waited,     ///< Nothing happened, but the time in PlayStatus::ask_again has passed.
};

struct PlayStatus {
  enum class Alert : std::uint8_t {
    none,
    take_a_break,  ///< Given once for each stretch of play.
    ending_soon,   ///< Given once.
    time_is_up,    ///< Given until the game is closed.
  };

  Alert alert = Alert::none;
  std::string message;
  /// When the next alert is due if nothing else happens. Empty if the launcher may sleep for good.
  std::optional<Duration> ask_again;
};

/// Nothing ticks: each call accounts for the time since the one before.
class PlayTimer {
 public:
  explicit PlayTimer(PlayLog log = {}) : log_(std::move(log)) {}

  void set_limits(Limits limits) { limits_ = std::move(limits); }
  void join(const PlayLog& other) { log_.join(other); }
  void set_break_after(std::chrono::minutes stretch) { break_after_ = stretch; }

  /// Brings the log up to `now`, when the functions below take effect. Returns the play added.
  Duration advance(const platform::Moment& now);

  /// Opening a game is a touch.
  void open(std::string game);
  void close() { game_.reset(); }
  PlayStatus track(Activity activity);

  Result<Done> may_play(std::string_view game) const;

  /// How long play could go on without a pause. Empty if there is no end.
  std::optional<Duration> time_left() const;

  /// The limits with a gift that makes `time_left` that much longer, and loosens nothing else.
  Limits with_more_time(Duration more) const;

  const Limits& limits() const { return limits_; }
  const PlayLog& log() const { return log_; }

 private:
  platform::LocalTime believed_time(platform::LocalTime clock, Duration passed) const;
  Duration counting_for() const;
  void count(Duration played);
  Gift todays_gift() const;
  std::optional<Duration> allowance_left() const;
  std::optional<Duration> hours_left() const;
  std::optional<Duration> next_alert() const;

  PlayLog log_;
  Limits limits_;
  Duration break_after_{};

  std::optional<std::string> game_;
  bool focused_ = true;
  bool warned_ = false;
  std::optional<Duration> awake_;  // Moment::awake at the last advance
  Duration since_touch_{};
  Duration stretch_{};  // play since the last break
  Duration pause_{};    // time since the last play
};

}  // namespace parlor::profiles
