// The time that animations go by.
#pragma once

#include <parlor/view.hpp>

namespace parlor::ui {

/// Seconds of animation. It stands still while nothing moves.
struct AnimationClock {
  float now = 0;
  bool on = true;  ///< When animations are off, whatever has begun has also ended.

  float since(float then) const { return on ? now - then : settled; }
};

}  // namespace parlor::ui
