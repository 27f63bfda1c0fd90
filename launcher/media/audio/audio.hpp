// Plays cues, and games' own sounds.
#pragma once

#include <memory>

#include <parlor/frame.hpp>

#include "media/audio/samples.hpp"

namespace parlor::media {

/// An open sound device wakes the processor dozens of times a second, so a thread opens it for the
/// first sound and closes it soon after the last. The caller never waits and needs no timer.
/// Without a device there is silence and no error. Destroy it before the Window.
class Audio {
 public:
  Audio();
  ~Audio();

  /// `volume` runs from 0, which does not even open the device, to 1.
  void play(Cue cue, float volume = 1);
  void play(std::shared_ptr<const Samples> sound, float volume = 1);
  /// A sound is on its way, or the device is still open.
  bool busy() const;

 private:
  class Player;
  std::unique_ptr<Player> player_;
};

}  // namespace parlor::media
