// The shape of the resting hand, as distances to its skin: negative inside, in centimetres.
#pragma once

#include <array>
#include <vector>

#include "chopsticks/hand/skeleton.hpp"

namespace chopsticks {

class Flesh {
 public:
  Flesh();

  /// The whole hand, its parts melted together. Far from the skin, it may be an underestimate.
  float distance(Vec3 point) const;
  /// The palm and the wrist, without the thumb.
  float to_palm(Vec3 point) const;
  float to_digit(std::size_t digit, Vec3 point) const;

 private:
  /// Two balls and the taper between them.
  class Limb {
   public:
    Limb() = default;
    Limb(Vec3 from, float from_radius, Vec3 to, float to_radius);
    float distance(Vec3 point) const;

   private:
    Vec3 from_{0};
    Vec3 span_{0};
    float inverse_square_ = 0;
    float radius_ = 0;
    float growth_ = 0;
  };

  std::vector<Limb> palm_;
  std::array<std::array<Limb, joints_per_digit>, digit_count> digits_;
  Limb thumb_web_;
};

}  // namespace chopsticks
