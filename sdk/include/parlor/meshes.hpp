// Meshes of common solids, and the means to make others. Optional, like space.hpp.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>
#include <vector>

#include "parlor/space.hpp"

namespace parlor {

/// A skin over `rings` rings of `sides` vertices, each given by `vertex_at(ring, side)`. Seen from
/// beyond the last ring, the sides run anticlockwise.
template <class VertexAt>
Mesh loft(int rings, int sides, VertexAt vertex_at) {
  Mesh mesh;
  for (int ring = 0; ring < rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      mesh.vertices.push_back(vertex_at(ring, side));
      if (ring == 0) continue;
      const auto here = static_cast<std::uint32_t>(ring * sides + side);
      const auto next = static_cast<std::uint32_t>(ring * sides + (side + 1) % sides);
      mesh.indices.insert(mesh.indices.end(),
                          {here - sides, next - sides, next, here - sides, next, here});
    }
  }
  return mesh;
}

/// Gives each vertex the mean normal of the triangles round it, the larger counting for more.
inline void smooth_normals(Mesh& mesh) {
  std::vector<Vec3> sums(mesh.vertices.size(), Vec3(0));
  for (std::size_t face = 0; face + 3 <= mesh.indices.size(); face += 3) {
    const auto corner = [&](std::size_t n) {
      return to_vec3(mesh.vertices.at(mesh.indices[face + n]).position);
    };
    const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    for (std::size_t n = 0; n < 3; ++n) sums[mesh.indices[face + n]] += normal;
  }
  for (std::size_t at = 0; at < sums.size(); ++at) {
    if (sums[at] != Vec3(0)) mesh.vertices[at].normal = to_vector(glm::normalize(sums[at]));
  }
}

/// Adds a copy of `part` to `mesh`, placed by a transform that does not mirror, and in `color` if
/// one is given.
inline void append(Mesh& mesh, const Mesh& part, const Transform& place = Transform(1),
                   std::optional<Color> color = {}) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3(place)));
  for (Vertex vertex : part.vertices) {
    vertex.position = to_vector(place * glm::vec4(to_vec3(vertex.position), 1));
    vertex.normal = to_vector(glm::normalize(for_normals * to_vec3(vertex.normal)));
    vertex.color = color.value_or(vertex.color);
    mesh.vertices.push_back(vertex);
  }
  for (const std::uint32_t corner : part.indices) mesh.indices.push_back(first + corner);
}

namespace detail {

/// The level unit vector `step` out of `steps` of the way round the y axis from x.
inline Vec3 spoke(int step, int steps) {
  const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(step) / steps;
  return {std::cos(angle), 0, -std::sin(angle)};
}

}  // namespace detail

/// Spins an outline of {radius, height} points, listed from the bottom up, round the y axis. The
/// surface is smooth except at a point that is given twice, which makes a crease.
inline Mesh lathe(const std::vector<Point>& outline, int sides = 24) {
  const int last = static_cast<int>(outline.size()) - 1;
  return loft(last + 1, sides, [&](int ring, int side) {
    const Point point = outline[ring];
    const Point along = outline[std::min(ring + 1, last)] - outline[std::max(ring - 1, 0)];
    const Vec3 out = detail::spoke(side, sides);
    const Vec3 normal = out * (point.x == 0 && along.x != 0 ? 0 : along.y) - Vec3(0, along.x, 0);
    return Vertex{to_vector(out * point.x + Vec3(0, point.y, 0)),
                  to_vector(glm::normalize(normal))};
  });
}

/// Centred on the origin.
inline Mesh sphere(float radius, int sides = 24) {
  const int steps = sides / 2;
  return loft(steps + 1, sides, [&](int ring, int side) {
    const Vec3 meridian = detail::spoke(ring, 2 * steps);
    const Vec3 normal = detail::spoke(side, sides) * -meridian.z - Vec3(0, meridian.x, 0);
    return Vertex{to_vector(normal * radius), to_vector(normal)};
  });
}

/// Standing on the origin, with both ends closed.
inline Mesh cylinder(float radius, float height, int sides = 24) {
  const Point foot{radius, 0};
  const Point rim{radius, height};
  return lathe({{0, 0}, foot, foot, rim, rim, {0, height}}, sides);
}

/// Centred on the origin, its edges rounded to `radius` in `steps` steps.
inline Mesh rounded_box(Vec3 size, float radius, int steps = 4) {
  // A sphere's eight octants are pulled apart, and a ring at each pole closes the gap left there.
  const int per_arc = steps + 1;
  const int last = 2 * per_arc + 1;
  const Vec3 core = size / 2.0F - radius;
  return loft(last + 1, 4 * per_arc, [&](int ring, int side) {
    const int quarter = side / per_arc;
    const bool upper = ring > per_arc;
    const bool pole = ring == 0 || ring == last;
    const Vec3 meridian =
        detail::spoke(std::clamp(ring - (upper ? 2 : 1), 0, 2 * steps), 4 * steps);
    const Vec3 normal =
        detail::spoke(side - quarter, 4 * steps) * -meridian.z - Vec3(0, meridian.x, 0);
    Vec3 octant = pole ? Vec3(0) : glm::sign(detail::spoke(2 * quarter + 1, 8));
    octant.y = upper ? 1 : -1;
    return Vertex{to_vector(core * octant + normal * radius), to_vector(normal)};
  });
}

/// A pipe with round ends along a path of two or more distinct points.
inline Mesh tube(const std::vector<Vec3>& path, float radius, int sides = 16) {
  constexpr int cap = 4;  // Rings in each end.
  const int last = static_cast<int>(path.size()) - 1;
  const Vec3 start = glm::normalize(path.at(1) - path[0]);
  Vec3 across = std::abs(start.x) < 0.7F ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
  return loft(last + 1 + 2 * cap, sides, [&](int ring, int side) {
    const int at = std::clamp(ring - cap, 0, last);
    const Vec3 along = glm::normalize(path[std::min(at + 1, last)] - path[std::max(at - 1, 0)]);
    // Carried from ring to ring, so that the pipe does not twist.
    across = glm::normalize(across - along * glm::dot(across, along));
    const Vec3 round = detail::spoke(side, sides);
    const Vec3 tilt = detail::spoke(ring - cap - at, 4 * cap);
    const Vec3 normal =
        (across * round.x + glm::cross(across, along) * round.z) * tilt.x - along * tilt.z;
    return Vertex{to_vector(path[at] + normal * radius), to_vector(normal)};
  });
}

}  // namespace parlor
