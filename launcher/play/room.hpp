// What playing, reviewing and practising all work with.
#pragma once

#include <chrono>

#include "base/worker.hpp"
#include "platform/clock.hpp"
#include "play/games.hpp"
#include "profiles/household/store.hpp"
#include "profiles/profile.hpp"

namespace parlor::play {

class Company;

/// Two frames, less the time to paint one.
inline constexpr std::chrono::milliseconds usual_patience{25};

/// All that it refers to must outlive whatever is given this.
struct Room {
  const Games& games;
  profiles::Profile& profile;
  /// Brings the results of background work, and throws plugin::Failure if a game fails in it.
  base::Mailbox& mailbox;
  /// How long one frame may wait for a game's answers.
  std::chrono::milliseconds patience = usual_patience;
  /// Without one, no other profile can be seated.
  Company* company = nullptr;
  platform::Clock clock = platform::now;
  /// Without one, no outside engine can be run.
  const profiles::Store* store = nullptr;
};

}  // namespace parlor::play
