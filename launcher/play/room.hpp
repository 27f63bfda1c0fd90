// What playing, reviewing and practising all work with.
#pragma once

#include "base/worker.hpp"
#include "play/games.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

/// All three must outlive whatever is given this.
struct Room {
  const Games& games;
  profiles::Profile& profile;
  /// Brings the results of background work, and throws plugin::Failure if a game fails in it.
  base::Mailbox& mailbox;
};

}  // namespace parlor::play
