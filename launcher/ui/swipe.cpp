#include "ui/swipe.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace parlor::ui {
namespace {

/// How far a finger may slide and still tap, and an area may have left to coast and be at rest.
constexpr float tap_wobble = 10;

}  // namespace

Swipe::Swipe(const Input& landing, Scroll& area)
    : landing_(landing),
      area_(&area),
      scrolling_(area.coasting && std::abs(area.goal - area.offset) > tap_wobble),
      y_(landing.position.y),
      moved_at_(landing.time) {
  area.jump(area.offset);
}

Swipe::Verdict Swipe::follow(const Input& input) {
  constexpr float memory = 0.08F;  // The seconds of its path that tell the finger's speed.
  const bool lifted = input.kind == Input::Kind::pointer_up;
  if (!scrolling_) {
    const Point way = input.position - landing_.position;
    if (length(way) <= tap_wobble) return lifted ? Verdict::press : Verdict::taken;
    if (std::abs(way.x) > std::abs(way.y)) return Verdict::press;
    scrolling_ = true;
  }
  const float step = std::exchange(y_, input.position.y) - input.position.y;
  const std::chrono::duration<float> time = input.time - std::exchange(moved_at_, input.time);
  const float seconds = std::max(time.count(), 0.0F);
  speed_ = speed_ * std::max(0.0F, 1 - seconds / memory) + step / std::max(seconds, memory);
  area_->jump(area_->offset + step);
  if (lifted) area_->coast(speed_);
  return Verdict::taken;
}

}  // namespace parlor::ui
