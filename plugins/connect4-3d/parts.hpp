// The measurements of the set, whose pegs are one unit apart, and the meshes that it is made of.
#pragma once

#include <cstdint>
#include <vector>

#include <parlor/space.hpp>

#include "lines.hpp"

namespace connect4_3d {

inline constexpr float bead_radius = 0.225F;
inline constexpr float bead_height = 0.31F;
inline constexpr float peg_height = side * bead_height + 0.14F;
inline constexpr float base_reach = 2.18F;  ///< From its centre to an edge. Its top is at y = 0.
inline constexpr float base_height = 0.2F;
inline constexpr float bevel = 0.07F;

/// In the order of `part_meshes`. A bead and its band are centred on the origin, a peg stands on
/// it, and the rod runs one unit up from it.
enum Part : std::uint8_t { rim_part, inlay_part, peg_part, bead_part, band_part, rod_part };

std::vector<parlor::Mesh> part_meshes();

/// The point `height` up the peg on which `place` lies.
inline parlor::Vec3 on_peg(int place, float height) {
  return {column_of(place) - 1.5F, height, 1.5F - row_of(place)};
}
inline parlor::Vec3 center_of(int place) {
  return on_peg(place, (level_of(place) + 0.5F) * bead_height);
}

/// The base's edge, anticlockwise from above, at `height` and grown by `margin`.
std::vector<parlor::Vec3> base_outline(float height, float margin);

}  // namespace connect4_3d
