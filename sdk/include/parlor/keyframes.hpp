// Easing curves and keyframe tracks.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "parlor/geometry.hpp"

namespace parlor {

/// Maps the share of time passed, 0 to 1, to the share of the way gone.
using Easing = float (*)(float);

namespace ease {
constexpr float linear(float t) { return t; }
constexpr float in(float t) { return t * t; }
constexpr float out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
constexpr float smooth(float t) { return t * t * (3 - 2 * t); }
/// Goes a little too far and settles back.
constexpr float back(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }
/// Up to 1 and down to 0 again, like a thrown ball.
constexpr float arc(float t) { return 4 * t * (1 - t); }
}  // namespace ease

/// A value that moves through keyframes. `T` is anything with a `blend(from, to, share)`.
///
///     const auto height = Track(0.0F).to(1, 0.2F, ease::out).hold(0.1F).to(0, 0.2F, ease::in);
template <class T>
class Track {
 public:
  explicit Track(T start) { keys_.push_back({0, std::move(start), ease::linear}); }

  Track& to(T value, float seconds, Easing easing = ease::smooth) {
    keys_.push_back({duration() + seconds, std::move(value), easing});
    return *this;
  }
  Track& hold(float seconds) { return to(keys_.back().value, seconds); }

  float duration() const { return keys_.back().time; }

  /// Before the start and after the end, the nearest keyframe holds.
  T at(float time) const {
    const auto next = std::ranges::upper_bound(keys_, time, {}, &Keyframe::time);
    if (next == keys_.begin()) return next->value;
    const Keyframe& last = *(next - 1);
    if (next == keys_.end()) return last.value;
    const float share = next->easing((time - last.time) / (next->time - last.time));
    return blend(last.value, next->value, share);
  }

 private:
  struct Keyframe {
    float time;
    T value;
    Easing easing;
  };
  std::vector<Keyframe> keys_;
};

}  // namespace parlor
