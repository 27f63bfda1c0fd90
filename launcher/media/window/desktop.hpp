// The connection to the desktop.
#pragma once

#include "media/window/window.hpp"

namespace parlor::media {

/// Holds SDL's video system open.
class Desktop {
 public:
  /// Throws std::runtime_error when there is no display.
  explicit Desktop(Renderer renderer);
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  ~Desktop();

  /// The scale that X11 and Windows leave each program to apply for itself; 1 elsewhere.
  float scale() const { return scale_; }
  /// Takes the scale of that monitor, where each has its own. True if that is a change.
  bool follow(int display);
  /// A window's pixels can be handed over as they are, without the GPU.
  bool takes_pixels() const { return takes_pixels_; }
  /// SDL can sleep until an event comes. Its drivers without a display poll instead.
  bool sleeps() const { return sleeps_; }

 private:
  float scale_ = 1;
  bool takes_pixels_ = true;
  bool sleeps_ = true;
};

}  // namespace parlor::media
