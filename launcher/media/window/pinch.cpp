// Two fingers that move apart or together.
#include "media/window/pinch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor::media {

std::optional<Input> Pinch::follow(const SDL_TouchFingerEvent& event, Point window,
                                   std::optional<Point> pointer) {
  constexpr float growth_of_a_notch = 1.1F;
  constexpr float least_gap = 8;
  if (std::exchange(device_, event.touchId) != event.touchId) fingers_.clear();
  if (event.type == SDL_FINGERUP) {
    fingers_.erase(event.fingerId);
  } else if (event.type == SDL_FINGERDOWN || fingers_.contains(event.fingerId)) {
    fingers_[event.fingerId] = {event.x * window.x, event.y * window.y};
  }
  if (fingers_.size() != 2) return std::nullopt;
  const Point one = fingers_.begin()->second;
  const Point other = fingers_.rbegin()->second;
  const float gap = std::max(length(one - other), least_gap);
  if (event.type != SDL_FINGERMOTION) {
    gap_ = gap;
    begun_ = false;
  }
  const float notches = std::log(gap / gap_) / std::log(growth_of_a_notch);
  // Two fingers on a touchpad usually scroll, and are never quite steady.
  if (pointer && !begun_ && std::abs(notches) < 2) return std::nullopt;
  begun_ = true;
  gap_ = gap;
  return Input{.kind = Input::Kind::pinch,
               .position = pointer.value_or(blend(one, other, 0.5F)),
               .delta = {0, notches}};
}

}  // namespace parlor::media
