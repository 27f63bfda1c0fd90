// Where a scrolling area stands. The screen keeps it between frames.
#pragma once

#include <algorithm>

#include "ui/theme.hpp"

namespace parlor::ui {

struct Scroll {
  float offset = 0;
  float goal = 0;  ///< Where `offset` is gliding to.
  float content = 0;
  float moved_at = 0;
  Rect window;

  float limit() const { return std::max(0.0F, content - window.h); }
  void jump(float to) { offset = goal = std::clamp(to, 0.0F, limit()); }

  /// Brings `box`, in the window's present coordinates, into view.
  void reveal(Rect box) {
    const float top = box.y - window.y + offset;
    goal = std::max(goal, top + box.h + space::small - window.h);
    goal = std::clamp(std::min(goal, top - space::large), 0.0F, limit());
  }
};

}  // namespace parlor::ui
