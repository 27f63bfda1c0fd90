// Cues, at the volume that is chosen.
#pragma once

#include "media/audio/audio.hpp"
#include "screens/shell/live_settings.hpp"

namespace parlor::screens {

/// Destroy it before the window.
class Sounds {
 public:
  explicit Sounds(const LiveSettings& settings) : settings_(settings) {}

  void play(Cue cue, float volume = 1) {
    audio_.play(cue, volume * share_of(settings_.now().volume_percent));
  }

 private:
  const LiveSettings& settings_;
  media::Audio audio_;
};

}  // namespace parlor::screens
