// The meshes. They are as coarse as still looks round, since a turning board is redrawn whole.
#include "parts.hpp"

#include <numbers>

#include <parlor/meshes.hpp>

namespace connect4_3d {
namespace {

constexpr float right_angle = std::numbers::pi_v<float> / 2;
constexpr int bead_sides = 20;
constexpr int corner_points = 8;
constexpr int edge_points = 4 * corner_points;
constexpr float corner_radius = 0.45F;

/// The level direction in which the base's edge faces at one of its points.
parlor::Vec3 edge_normal(int point) {
  const int corner = point / corner_points;
  const float angle = right_angle * (corner + point % corner_points / (corner_points - 1.0F));
  return {std::cos(angle), 0, -std::sin(angle)};
}

parlor::Vec3 edge_point(int point, float height, float margin) {
  const int middle = point / corner_points * corner_points + corner_points / 2;
  return glm::sign(edge_normal(middle)) * (base_reach - corner_radius) +
         edge_normal(point) * (corner_radius + margin) + parlor::Vec3(0, height, 0);
}

/// The side of the base and its rounded upper edge. The top is not a mesh: see view.cpp.
parlor::Mesh rim_mesh() {
  constexpr int bevel_steps = 3;
  return parlor::loft(bevel_steps + 2, edge_points, [](int ring, int point) {
    const float tilt = right_angle * std::max(ring - 1, 0) / bevel_steps;
    const float height = ring == 0 ? -base_height : bevel * (std::sin(tilt) - 1);
    const parlor::Vec3 normal =
        edge_normal(point) * std::cos(tilt) + parlor::Vec3(0, std::sin(tilt), 0);
    return parlor::Vertex{
        parlor::to_vector(edge_point(point, height, bevel * (std::cos(tilt) - 1))),
        parlor::to_vector(normal)};
  });
}

/// A line along each row and column of pegs, lying just over the base.
parlor::Mesh inlay_mesh() {
  constexpr float half_width = 0.012F;
  constexpr float lift = 0.004F;
  constexpr parlor::Vector up{0, 1, 0};
  const parlor::Mesh strip{{{{-1.5F, lift, half_width}, up},
                            {{1.5F, lift, half_width}, up},
                            {{1.5F, lift, -half_width}, up},
                            {{-1.5F, lift, -half_width}, up}},
                           {0, 1, 2, 0, 2, 3}};
  parlor::Mesh mesh;
  for (const float offset : {-1.5F, -0.5F, 0.5F, 1.5F}) {
    append(mesh, strip, parlor::moved({0, 0, offset}));
    append(mesh, strip, parlor::moved({offset, 0, 0}) * parlor::turned(right_angle, {0, 1, 0}));
  }
  return mesh;
}

/// A pin with a round tip, in a collar.
parlor::Mesh peg_mesh() {
  constexpr float radius = 0.04F;
  parlor::Mesh mesh = parlor::lathe({{radius, 0},
                                     {radius, peg_height - radius},
                                     {0.7F * radius, peg_height - 0.3F * radius},
                                     {0, peg_height}},
                                    8);
  append(mesh, parlor::lathe({{0.095F, 0}, {0.085F, 0.025F}, {0.03F, 0.04F}}, 12));
  return mesh;
}

/// A flattened ball, open where the peg goes through.
parlor::Mesh bead_mesh() {
  std::vector<parlor::Point> outline;
  for (const float latitude : {-1.15F, -0.7F, -0.33F, 0.0F, 0.3F, 0.62F, 1.0F, 1.42F}) {
    outline.push_back({bead_radius * std::cos(latitude), 0.54F * bead_height * std::sin(latitude)});
  }
  return parlor::lathe(outline, bead_sides);
}

parlor::Mesh band_mesh() {
  return parlor::lathe({{bead_radius + 0.02F, -0.012F},
                        {bead_radius + 0.03F, 0.012F},
                        {bead_radius - 0.012F, 0.035F}},
                       bead_sides);
}

}  // namespace

std::vector<parlor::Vec3> base_outline(float height, float margin) {
  std::vector<parlor::Vec3> points(edge_points);
  for (int point = 0; point < edge_points; ++point) {
    points[point] = edge_point(point, height, margin);
  }
  return points;
}

std::vector<parlor::Mesh> part_meshes() {
  return {rim_mesh(),  inlay_mesh(), peg_mesh(),
          bead_mesh(), band_mesh(),  parlor::cylinder(0.05F, 1, 10)};
}

}  // namespace connect4_3d
