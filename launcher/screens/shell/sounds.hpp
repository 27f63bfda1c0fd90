// Cues and games' own sounds, at the volume that is chosen.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "base/worker.hpp"
#include "media/audio/audio.hpp"
#include "screens/shell/live_settings.hpp"
#include "screens/shell/toasts.hpp"

namespace parlor::screens {

/// One game's own sounds, by name.
using Repertoire = std::map<std::string, std::shared_ptr<const media::Samples>>;

/// Destroy it before the window.
class Sounds {
 public:
  Sounds(const LiveSettings& settings, base::Mailbox& mailbox, Toasts& toasts)
      : settings_(settings), toasts_(toasts), worker_(mailbox) {}

  void play(Cue cue, float volume = 1) { audio_.play(cue, heard(volume)); }
  /// Nothing is heard of one that is not in the repertoire.
  void play(const Repertoire& repertoire, const Clip& clip);

  /// Empty at first, and filled once a confined process has decoded the files. The player is told
  /// of any that cannot be played, once.
  std::shared_ptr<const Repertoire> learn(std::map<std::string, std::string> files,
                                          const std::string& game);

 private:
  float heard(float volume) const { return volume * share_of(settings_.now().volume_percent); }
  void tell(const std::string& fault);

  const LiveSettings& settings_;
  Toasts& toasts_;
  media::Audio audio_;
  std::set<std::string> told_;
  base::Worker worker_;
};

}  // namespace parlor::screens
