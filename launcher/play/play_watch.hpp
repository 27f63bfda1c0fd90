// Counts play time and applies the guardian's limits, wherever a game is in view.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "profiles/profile.hpp"

namespace parlor::play {

/// What the player must be told about their time.
struct TimeAlert {
  std::string message;
  bool closes_game = false;
};

class PlayWatch {
 public:
  explicit PlayWatch(profiles::Profile& profile) : profile_(profile) {}
  PlayWatch(const PlayWatch&) = delete;
  PlayWatch& operator=(const PlayWatch&) = delete;
  ~PlayWatch() { leave_game(); }

  /// Says which game is in view; empty for none. Limits that have changed apply at once.
  std::optional<TimeAlert> follow(const std::string& game);
  std::optional<TimeAlert> track(profiles::Activity activity);
  /// When `follow` must next be called, if nothing happens before.
  std::optional<std::chrono::steady_clock::time_point> due() const { return due_; }

 private:
  void leave_game();
  std::optional<TimeAlert> take(const profiles::PlayStatus& status);

  profiles::Profile& profile_;
  std::string game_;
  profiles::Limits limits_;  ///< As they were at the last status.
  std::optional<std::chrono::steady_clock::time_point> due_;
};

}  // namespace parlor::play
