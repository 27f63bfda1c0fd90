// Where the four hands are, at rest and through each move.
#include "chopsticks/choreography.hpp"

#include <algorithm>

namespace chopsticks {
namespace {

namespace ease = parlor::ease;

constexpr Vec3 planted_elbow = {21, 7, 52};
constexpr Place ready = {.wrist = {14, 7.4F, 19.6F}, .yaw = 0.08F, .pitch = 0.02F, .roll = 0.4F};
constexpr Place lifted = {
    .wrist = {13.3F, 11.8F, 18.8F}, .yaw = 0.08F, .pitch = 0.3F, .roll = 0.4F};
constexpr Place retired = {.wrist = {16, 6.4F, 18.5F}, .yaw = 0.3F, .pitch = 0.05F, .roll = 0.68F};

// The beats of a move, in seconds.
constexpr float strike_time = 0.08F;
constexpr float reach_time = touch_time - strike_time;
constexpr float press_time = 0.06F;
constexpr float release_time = 0.08F;
constexpr float return_time = 0.26F;
constexpr float finger_time = 0.14F;

/// How far a tap pushes both hands down.
constexpr Vec3 press = {0, -0.8F, 0};

Place shifted(Place place, Vec3 by) {
  place.wrist += by;
  return place;
}

/// The top of the middle joint of the index finger, which every live hand has raised.
Vec3 tapped_spot(int count) {
  const Digit index = skeleton_of({ready, Fingers::showing(count)}).digits[0];
  return index.points[1] + Vec3(0, index.radii[1], 0);
}

/// Where a hand that shows `count` rests its longest raised finger on `spot`.
Place touching(Vec3 spot, int count) {
  const Vec3 reach = spot - planted_elbow;
  const Place aimed{.yaw = std::atan2(-reach.x, -reach.z), .pitch = -0.26F, .roll = 0.05F};
  const Digit finger = skeleton_of({aimed, Fingers::showing(count)}).digits[count > 1 ? 1 : 0];
  return shifted(aimed, spot + Vec3(0, finger.radii.back(), 0) - finger.points.back());
}

/// Where a fist meets its mirror image.
Place bumping() {
  const Place aimed{.wrist = {0, 9.5F, 15.5F}, .yaw = 0.8F, .pitch = 0.1F, .roll = 0.5F};
  float innermost = 0;
  for (const Digit& digit : skeleton_of({aimed, {}}).digits) {
    for (std::size_t at = 0; at < digit.points.size(); ++at) {
      innermost = std::min(innermost, digit.points[at].x - digit.radii[at]);
    }
  }
  return shifted(aimed, {-innermost, 0, 0});
}

float counting_time(int from, int to) {
  return finger_time * (0.7F + 0.3F * static_cast<float>(std::abs(to - from)));
}

void count_to(Gesture& gesture, int from, int to) {
  gesture.fingers.to(Fingers::showing(to), counting_time(from, to), ease::linear);
}

void tap(Gesture& gesture, Vec3 spot, int count) {
  const Place touch = touching(spot, count);
  Place poised = shifted(touch, {0, 1.5F, 0});
  poised.pitch += 0.25F;
  gesture.place.to(poised, reach_time)
      .to(touch, strike_time, ease::in)
      .to(shifted(touch, press), press_time, ease::out)
      .to(poised, release_time, ease::in)
      .to(ready, return_time, ease::out);
}

/// A hand that reaches five opens fully before it folds to what is left.
void be_tapped(Gesture& gesture, int count, int added, int result) {
  const int peak = std::min(count + added, full_hand);
  gesture.fingers.hold(touch_time + press_time + release_time / 2);
  count_to(gesture, count, peak);
  gesture.place.hold(touch_time)
      .to(shifted(ready, press), press_time, ease::out)
      .to(ready, 2 * release_time);
  if (peak == result) return;
  gesture.fingers.hold(finger_time / 2);
  gesture.place.hold(gesture.fingers.duration() - gesture.place.duration())
      .to(place_at_rest(result), counting_time(peak, result) + release_time);
  count_to(gesture, peak, result);
}

void bump(Gesture& gesture, int result) {
  const Place touch = bumping();
  const Place apart = shifted(touch, {4, 0, 0});
  gesture.place.to(apart, reach_time)
      .to(touch, strike_time, ease::in)
      .hold(press_time / 2)
      .to(place_at_rest(result), return_time + release_time);
  gesture.fingers.to({}, reach_time, ease::linear).hold(strike_time + press_time + release_time);
  count_to(gesture, 0, result);
}

}  // namespace

Transform corner_of(Hand hand, Seat viewer) {
  const float facing = hand.seat == viewer ? 1 : -1;
  return parlor::scaled({hand.side == Side::right ? facing : -facing, 1, facing});
}

Place place_at_rest(int count, float lift) {
  return count == 0 ? retired : blend(ready, lifted, lift);
}

Skeleton skeleton_of(const Pose& pose) { return {pose, planted_elbow}; }

Gesture gesture_of(Hand hand, const Game& before, const Move& move, float lift) {
  const Seat mover = before.turn();
  const int count = before.hands(hand.seat)[hand.side];
  const int result = parlor::after(before, move).hands(hand.seat)[hand.side];
  Gesture gesture{parlor::Track(place_at_rest(count, lift)),
                  parlor::Track(Fingers::showing(count))};

  const Hand tapper{mover, move.from};
  const Hand tapped{other(mover), move.to};
  if (move.kind == Move::Kind::share && hand.seat == mover) {
    bump(gesture, result);
  } else if (move.kind == Move::Kind::tap && hand == tapper) {
    // Each corner's transform is its own inverse.
    const Transform to_own_corner = corner_of(tapper, mover) * corner_of(tapped, mover);
    const Vec3 spot = tapped_spot(before.hands(tapped.seat)[tapped.side]);
    tap(gesture, to_own_corner * glm::vec4(spot, 1), count);
  } else if (move.kind == Move::Kind::tap && hand == tapped) {
    be_tapped(gesture, count, before.hands(mover)[move.from], result);
  } else if (lift > 0) {
    gesture.place.to(place_at_rest(count), reach_time);
  }
  return gesture;
}

}  // namespace chopsticks
