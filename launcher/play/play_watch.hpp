// Counts play time and applies the guardian's limits, for every screen on which a game is played.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "media/window/input.hpp"
#include "profiles/household/play_timer.hpp"

namespace parlor::screens {

class App;

class PlayWatch {
 public:
  explicit PlayWatch(App& app) : app_(app) {}

  /// Says which game is in view, if any. One that may not be played is closed.
  void follow(const std::string& game);
  void notice(const media::Input& input);
  /// When `follow` must next be called, if nothing happens before.
  std::optional<std::chrono::steady_clock::time_point> due() const { return due_; }

 private:
  void act_on(const profiles::PlayStatus& status);
  void close_game(const std::string& reason);

  App& app_;
  std::string game_;
  std::optional<std::chrono::steady_clock::time_point> due_;
};

}  // namespace parlor::screens
