// The bones of a right hand, and how a pose moves them.
#include "chopsticks/hand/skeleton.hpp"

#include <glm/gtc/quaternion.hpp>

namespace chopsticks {
namespace {

/// The way that each part of a digit points.
using Directions = std::array<Vec3, joints_per_digit>;

/// Angles are in degrees: a spread is towards the little finger, and a bend towards the palm.
struct FingerPlan {
  Vec3 knuckle;
  Vec3 lengths;
  float radius;
  float spread_at_rest;
  float spread_raised;
  float spread_folded;
  Vec3 bends_folded;
};

constexpr std::array<FingerPlan, 4> finger_plans = {{
    {{-3.0F, 0.1F, -8.6F}, {3.7F, 2.25F, 1.4F}, 1.1F, -19, -9, 1, {82, 100, 40}},
    {{-0.82F, 0.4F, -9.0F}, {4.05F, 2.55F, 1.5F}, 1.11F, -3, 2, 1, {86, 101, 54}},
    {{1.32F, 0.2F, -8.6F}, {3.8F, 2.35F, 1.45F}, 1.06F, 13, 12, 1, {87, 100, 50}},
    {{3.25F, -0.3F, -7.75F}, {3.05F, 1.75F, 1.3F}, 0.98F, 30, 24, 1, {84, 90, 42}},
}};
constexpr Vec3 bends_raised = {2, 6, 4};

constexpr Digit resting_thumb = {
    {{{-1.6F, -0.55F, -1.9F}, {-4.4F, -1.5F, -4.9F}, {-6.2F, -2.1F, -7.3F}, {-7.5F, -2.3F, -8.6F}}},
    {1.6F, 1.36F, 1.17F, 1},
    {-0.55F, 0.8F, 0.3F}};

/// Where the thumb is tucked with no finger raised, with one, and so on: against the index finger,
/// then along the middle finger, then across the palm.
constexpr std::array<Directions, 5> thumb_tucked = {{
    {{{-3.2F, -1.2F, -2.5F}, {-0.4F, -1.4F, -2.7F}, {0.6F, -1.3F, -1.1F}}},
    {{{-2.6F, -1.4F, -3.1F}, {0.1F, -0.8F, -2.9F}, {0.7F, -0.7F, -1.6F}}},
    {{{-2.3F, -1.8F, -3.1F}, {0.8F, -1.8F, -2.2F}, {1.7F, -0.7F, -0.4F}}},
    {{{-2.2F, -1.8F, -3.1F}, {1.1F, -1.6F, -2.2F}, {1.8F, -0.4F, -0.2F}}},
    {{{-2.2F, -1.7F, -3.1F}, {1.1F, -1.4F, -2.3F}, {1.8F, -0.2F, -0.2F}}},
}};
/// Radians that it turns about its own length to face them.
constexpr float thumb_opposition = 0.3F;

Directions finger_directions(float spread, Vec3 bends) {
  Directions directions;
  const float aside = glm::radians(spread);
  float bend = 0;
  for (int joint = 0; joint < bends.length(); ++joint) {
    bend += glm::radians(bends[joint]);
    directions[joint] = {std::sin(aside) * std::cos(bend), -std::sin(bend),
                         -std::cos(aside) * std::cos(bend)};
  }
  return directions;
}

Digit resting_finger(const FingerPlan& plan) {
  const float radius = plan.radius;
  Digit finger{{plan.knuckle}, {radius, 0.96F * radius, 0.86F * radius, 0.79F * radius}, {0, 1, 0}};
  const Vec3 along = finger_directions(plan.spread_at_rest, Vec3(0))[0];
  for (int joint = 0; joint < plan.lengths.length(); ++joint) {
    finger.points[joint + 1] = finger.points[joint] + along * plan.lengths[joint];
  }
  return finger;
}

Directions posed_directions(std::size_t digit, const Fingers& fingers) {
  const float raised = fingers.raised[digit];
  if (digit != thumb) {
    const FingerPlan& plan = finger_plans[digit];
    return finger_directions(glm::mix(plan.spread_folded, plan.spread_raised, raised),
                             glm::mix(plan.bends_folded, bends_raised, raised));
  }
  Directions directions;
  for (std::size_t joint = 0; joint < joints_per_digit; ++joint) {
    Vec3 tucked = thumb_tucked[0][joint];
    for (std::size_t finger = 0; finger < thumb; ++finger) {
      tucked = glm::mix(tucked, thumb_tucked[finger + 1][joint], fingers.raised[finger]);
    }
    directions[joint] =
        glm::normalize(glm::mix(glm::normalize(tucked), resting_thumb.along(joint), raised));
  }
  return directions;
}

Transform pivoted(Vec3 from, glm::quat turn, Vec3 to) {
  return parlor::moved(to) * glm::mat4_cast(turn) * parlor::moved(-from);
}

}  // namespace

const Digits& resting_digits() {
  static const Digits digits = {resting_finger(finger_plans[0]), resting_finger(finger_plans[1]),
                                resting_finger(finger_plans[2]), resting_finger(finger_plans[3]),
                                resting_thumb};
  return digits;
}

Fingers Fingers::showing(int count) {
  Fingers fingers;
  std::fill_n(fingers.raised.begin(), count, 1.0F);
  return fingers;
}

Transform Place::transform() const {
  return parlor::moved(wrist) * parlor::turned(yaw, {0, 1, 0}) * parlor::turned(pitch, {1, 0, 0}) *
         parlor::turned(roll, {0, 0, -1});
}

Fingers blend(const Fingers& from, const Fingers& to, float share) {
  constexpr float lag = 0.3F;  // Of one digit's travel, before the next starts.
  float changing = 0;
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    changing += from.raised[digit] != to.raised[digit] ? 1 : 0;
  }
  Fingers between = from;
  float earlier = 0;
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    if (from.raised[digit] == to.raised[digit]) continue;
    const float start = lag * earlier++;
    const float own = std::clamp(share * (1 + lag * (changing - 1)) - start, 0.0F, 1.0F);
    between.raised[digit] =
        glm::mix(from.raised[digit], to.raised[digit], parlor::ease::smooth(own));
  }
  return between;
}

Place blend(const Place& from, const Place& to, float share) {
  return {glm::mix(from.wrist, to.wrist, share), glm::mix(from.yaw, to.yaw, share),
          glm::mix(from.pitch, to.pitch, share), glm::mix(from.roll, to.roll, share)};
}

Skeleton::Skeleton(const Pose& pose, Vec3 elbow) : digits(resting_digits()) {
  const Transform palm = pose.place.transform();
  const glm::quat to_elbow(Vec3(palm[2]), glm::normalize(elbow - pose.place.wrist));
  const glm::quat wrist_bend = glm::slerp(glm::quat(1, 0, 0, 0), to_elbow, 0.6F);
  bones[palm_bone] = palm;
  bones[forearm_bone] = pivoted(pose.place.wrist, wrist_bend, pose.place.wrist) * palm;

  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    const Digit& rest = resting_digits()[digit];
    const Directions directions = posed_directions(digit, pose.fingers);
    const float twist = digit == thumb ? thumb_opposition * (1 - pose.fingers.raised[thumb]) : 0;
    glm::quat parent(1, 0, 0, 0);
    Vec3 pivot = rest.points[0];
    for (std::size_t joint = 0; joint < joints_per_digit; ++joint) {
      glm::quat turn = glm::quat(parent * rest.along(joint), directions[joint]) * parent;
      if (joint == 0) turn = glm::angleAxis(-twist, directions[0]) * turn;
      const Vec3 home = rest.points[joint];
      bones[digit_bone(digit, 2 * joint + 1)] =
          palm * pivoted(home, glm::slerp(parent, turn, 0.5F), pivot);
      bones[digit_bone(digit, 2 * joint + 2)] = palm * pivoted(home, turn, pivot);
      digits[digit].points[joint] = palm * glm::vec4(pivot, 1);
      pivot += turn * (rest.points[joint + 1] - home);
      parent = turn;
    }
    digits[digit].points.back() = palm * glm::vec4(pivot, 1);
    digits[digit].nail_side = glm::mat3(palm) * (parent * rest.nail_side);
  }
}

}  // namespace chopsticks
