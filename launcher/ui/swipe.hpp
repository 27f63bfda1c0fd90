// A finger on an area that scrolls: a tap on what is there, or a swipe that moves the area.
#pragma once

#include <chrono>
#include <cstdint>

#include "ui/control.hpp"
#include "ui/scroll_state.hpp"

namespace parlor::ui {

class Swipe {
 public:
  enum class Verdict : std::uint8_t {
    taken,  ///< It scrolls, or still may.
    press,  ///< It does not. The controls are owed `landing`, and then this input.
  };

  /// `landing` is the finger going down. It stops an area that is coasting.
  Swipe(const Input& landing, Scroll& area);

  const Input& landing() const { return landing_; }
  /// It may be gone, once its frame is.
  const Scroll* area() const { return area_; }
  bool scrolling() const { return scrolling_; }
  /// Takes the finger's move, or its lifting.
  Verdict follow(const Input& input);

 private:
  Input landing_;
  Scroll* area_;
  bool scrolling_;
  float y_;
  std::chrono::milliseconds moved_at_;
  float speed_ = 0;  ///< Of the area's offset, in a second.
};

}  // namespace parlor::ui
