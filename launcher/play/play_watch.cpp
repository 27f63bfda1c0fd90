#include "play/play_watch.hpp"

namespace parlor::play {

std::optional<TimeAlert> PlayWatch::follow(const std::string& game) {
  if (game == game_) {
    const bool is_due = due_ && *due_ <= std::chrono::steady_clock::now();
    if (!is_due && profile_.limits() == limits_) return std::nullopt;
    return track(profiles::Activity::waited);
  }
  leave_game();
  if (game.empty()) return std::nullopt;
  if (const auto allowed = profile_.may_play(game); !allowed) {
    return TimeAlert{.message = allowed.reason(), .closes_game = true};
  }
  game_ = game;
  return take(profile_.begin_play(game));
}

std::optional<TimeAlert> PlayWatch::track(profiles::Activity activity) {
  if (game_.empty()) return std::nullopt;
  return take(profile_.track(activity));
}

void PlayWatch::leave_game() {
  if (!game_.empty()) profile_.end_play();
  game_.clear();
  due_.reset();
}

std::optional<TimeAlert> PlayWatch::take(const profiles::PlayStatus& status) {
  using Alert = profiles::PlayStatus::Alert;
  limits_ = profile_.limits();
  due_.reset();
  if (status.ask_again) due_ = std::chrono::steady_clock::now() + *status.ask_again;
  if (status.alert == Alert::none) return std::nullopt;
  return TimeAlert{.message = status.message, .closes_game = status.alert == Alert::time_is_up};
}

}  // namespace parlor::play
