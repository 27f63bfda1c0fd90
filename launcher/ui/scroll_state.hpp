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
  bool coasting = false;  ///< A finger has thrown it, and it slows down far more gently.

  /// The distance left falls by a factor of e this often in a second.
  float rate() const { return coasting ? 4 : 22; }
  float limit() const { return std::max(0.0F, content - window.h); }
  void jump(float to) {
    glide_to(to);
    offset = goal;
  }
  void glide_to(float to) {
    goal = std::clamp(to, 0.0F, limit());
    coasting = false;
  }
  /// Goes on from that speed, in a second.
  void coast(float speed) {
    coasting = true;
    goal = std::clamp(offset + speed / rate(), 0.0F, limit());
  }

  /// Brings `box`, in the window's present coordinates, into view.
  void reveal(Rect box) {
    const float top = box.y - window.y + offset;
    goal = std::max(goal, top + box.h + space::small - window.h);
    glide_to(std::min(goal, top - space::large));
  }
};

}  // namespace parlor::ui
