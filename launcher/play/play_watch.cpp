#include "play/play_watch.hpp"

#include "app/app.hpp"

namespace parlor::screens {

using profiles::Activity;

void PlayWatch::follow(const std::string& game) {
  if (game == game_) {
    if (due_ && *due_ <= std::chrono::steady_clock::now())
      act_on(app_.profile().track(Activity::waited));
    return;
  }
  if (!game_.empty()) app_.profile().end_play();
  game_.clear();
  due_.reset();
  if (game.empty()) return;
  if (const auto allowed = app_.profile().may_play(game); !allowed)
    return close_game(allowed.reason());
  game_ = game;
  act_on(app_.profile().begin_play(game));
}

void PlayWatch::notice(const media::Input& input) {
  using Kind = media::Input::Kind;
  if (game_.empty()) return;
  switch (input.kind) {
    case Kind::pointer_move:
    case Kind::pointer_down:
    case Kind::wheel:
    case Kind::key: return act_on(app_.profile().track(Activity::touched));
    case Kind::focus_gained: return act_on(app_.profile().track(Activity::focused));
    case Kind::focus_lost:
    case Kind::minimized: return act_on(app_.profile().track(Activity::unfocused));
    default: return;
  }
}

void PlayWatch::act_on(const profiles::PlayStatus& status) {
  using Alert = profiles::PlayStatus::Alert;
  due_.reset();
  if (status.ask_again) due_ = std::chrono::steady_clock::now() + *status.ask_again;
  if (status.alert == Alert::time_is_up) return close_game(status.message);
  if (status.alert != Alert::none) app_.toast({Tone::warning, status.message, "time"});
}

void PlayWatch::close_game(const std::string& reason) {
  app_.toast({Tone::warning, reason, "time"});
  app_.back_to_start();
}

}  // namespace parlor::screens
