// The bones of a right hand, and how a pose moves them.
//
// Lengths are in centimetres. At rest the wrist is at the origin, the palm faces down, the fingers
// point along -z and the thumb is towards -x.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <parlor/space.hpp>

namespace chopsticks {

using parlor::Transform;
using parlor::Vec3;

/// In the order in which they are raised: index, middle, ring, little, thumb.
inline constexpr std::size_t digit_count = 5;
inline constexpr std::size_t thumb = 4;
inline constexpr std::size_t joints_per_digit = 3;

/// A finger or the thumb: its three joints from the palm outwards, then the centre of its tip.
struct Digit {
  std::array<Vec3, joints_per_digit + 1> points;
  std::array<float, joints_per_digit + 1> radii;
  Vec3 nail_side;

  Vec3 along(std::size_t joint) const { return glm::normalize(points[joint + 1] - points[joint]); }
};

using Digits = std::array<Digit, digit_count>;

/// Spread wide, so that the skin of one digit is clear of the next.
const Digits& resting_digits();

/// Each joint has two bones. The first turns half as far as the second, and skin that passes
/// through it keeps its thickness in a tight bend.
inline constexpr std::uint16_t palm_bone = 0;
inline constexpr std::uint16_t forearm_bone = 1;
inline constexpr std::size_t bones_per_digit = 2 * joints_per_digit;
inline constexpr std::size_t bone_count = 2 + digit_count * bones_per_digit;

/// Step 0 is the palm, and step `bones_per_digit` the bone of the tip.
constexpr std::uint16_t digit_bone(std::size_t digit, std::size_t step) {
  return step == 0 ? palm_bone : static_cast<std::uint16_t>(1 + digit * bones_per_digit + step);
}

/// How far each digit is raised, from 0 to 1.
struct Fingers {
  std::array<float, digit_count> raised{};

  static Fingers showing(int count);
};

/// Where a hand is and which way it points.
struct Place {
  Vec3 wrist{0};
  float yaw = 0;    ///< Towards the thumb.
  float pitch = 0;  ///< Fingers up.
  float roll = 0;   ///< Thumb up.

  Transform transform() const;
};

struct Pose {
  Place place;
  Fingers fingers;
};

/// Digits that change do so one after another, so a hand seems to count.
Fingers blend(const Fingers& from, const Fingers& to, float share);
Place blend(const Place& from, const Place& to, float share);

struct Skeleton {
  std::array<Transform, bone_count> bones;
  Digits digits;  ///< Where the bones have taken them.

  /// The forearm leans from the line of the palm towards `elbow`.
  Skeleton(const Pose& pose, Vec3 elbow);
};

}  // namespace chopsticks
