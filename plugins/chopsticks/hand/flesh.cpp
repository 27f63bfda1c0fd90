// The shape of the resting hand, as distances to its skin: negative inside, in centimetres.
#include "chopsticks/hand/flesh.hpp"

#include <algorithm>

namespace chopsticks {
namespace {

constexpr float far_away = 100;

/// The fingers lie wholly beyond one of these values of z, and all else short of the other. Well
/// clear of either plane, the distance to it stands in for the parts behind it, which halves the
/// work.
constexpr float fingers_begin = -6.6F;
constexpr float palm_ends = -10;
constexpr float well_clear = 1.8F;

/// The union of two shapes, with a fillet where they are within `reach` of each other.
float melted(float a, float b, float reach) {
  const float overlap = std::max(0.0F, reach - std::abs(a - b));
  return std::min(a, b) - overlap * overlap * (0.25F / reach);
}

}  // namespace

Flesh::Limb::Limb(Vec3 from, float from_radius, Vec3 to, float to_radius)
    : from_(from),
      span_(to - from),
      inverse_square_(1 / glm::dot(span_, span_)),
      radius_(from_radius),
      growth_(to_radius - from_radius) {}

float Flesh::Limb::distance(Vec3 point) const {
  const Vec3 offset = point - from_;
  const float share = std::min(std::max(glm::dot(offset, span_) * inverse_square_, 0.0F), 1.0F);
  return glm::length(offset - span_ * share) - (radius_ + growth_ * share);
}

Flesh::Flesh() {
  const Digits& digits = resting_digits();
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    const auto& [points, radii, nail_side] = digits[digit];
    for (std::size_t joint = 0; joint < joints_per_digit; ++joint) {
      digits_[digit][joint] = {points[joint], radii[joint], points[joint + 1], radii[joint + 1]};
    }
    if (digit == thumb) continue;
    const Vec3 root{0.46F * points[0].x, 0.1F + 0.5F * points[0].y, -1.8F};
    palm_.emplace_back(root, 1.15F, points[0] + Vec3(0, -0.05F, 0.35F), radii[0]);
  }
  // The ball of the thumb, the heel of the hand, the pads under the knuckles, and the wrist.
  palm_.emplace_back(Vec3(-0.9F, -1, -2.2F), 1.3F, Vec3(-2, -1.15F, -4.2F), 1.2F);
  palm_.emplace_back(Vec3(1.7F, -0.75F, -2.4F), 1.4F, Vec3(2.9F, -0.75F, -6.0F), 1.05F);
  palm_.emplace_back(Vec3(-2.4F, -0.55F, -7.6F), 0.75F, Vec3(2.4F, -0.7F, -7.1F), 0.75F);
  palm_.emplace_back(Vec3(-1.05F, -0.1F, -0.2F), 1.58F, Vec3(-0.95F, 0, 3), 1.75F);
  palm_.emplace_back(Vec3(1.05F, -0.1F, -0.2F), 1.58F, Vec3(0.95F, 0, 3), 1.75F);
  thumb_web_ = {{-4.1F, -1.3F, -5.1F}, 0.9F, {-2.7F, -0.3F, -6.5F}, 0.9F};
}

float Flesh::to_palm(Vec3 point) const {
  float nearest = far_away;
  for (const Limb& limb : palm_) nearest = melted(nearest, limb.distance(point), 1.1F);
  return nearest;
}

float Flesh::to_digit(std::size_t digit, Vec3 point) const {
  float nearest = far_away;
  for (const Limb& limb : digits_[digit]) nearest = melted(nearest, limb.distance(point), 0.16F);
  return nearest;
}

float Flesh::distance(Vec3 point) const {
  float fingers = point.z - fingers_begin;
  if (fingers < well_clear) {
    fingers =
        std::min({to_digit(0, point), to_digit(1, point), to_digit(2, point), to_digit(3, point)});
  }
  if (palm_ends - point.z > well_clear) return std::min(fingers, palm_ends - point.z);
  const float thumb_and_web = melted(to_digit(thumb, point), thumb_web_.distance(point), 0.7F);
  return melted(melted(to_palm(point), fingers, 0.3F), thumb_and_web, 0.9F);
}

}  // namespace chopsticks
