// The one model that all four hands are drawn from.
#pragma once

#include <cstdint>
#include <vector>

#include <parlor/frame.hpp>

namespace chopsticks {

/// The model's meshes, one for each material. They share the bones of a Skeleton.
enum class Part : std::uint8_t { skin, nails, cuff, sleeve };

/// In the order of Part.
std::vector<parlor::Mesh> hand_meshes();

}  // namespace chopsticks
