// The one model that all four hands are drawn from.
#include "chopsticks/hand/model.hpp"

#include <algorithm>
#include <array>

#include <parlor/meshes.hpp>

#include "chopsticks/hand/flesh.hpp"
#include "chopsticks/hand/surface.hpp"

namespace chopsticks {
namespace {

using parlor::Color;
using parlor::Mesh;
using parlor::Point;
using parlor::to_vec3;
using parlor::Vertex;

/// From the wrist to the edge of the cuff.
constexpr float cuff_start = 1.9F;

/// From 0 at `from` to 1 at `to`, evenly.
float ramp(float from, float to, float value) {
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// How many of a digit's joints lie between the palm and a point of its skin. A joint counts in
/// part across the skin that it stretches.
float joints_passed(const Digit& digit, std::size_t first_joint, Vec3 point) {
  float passed = 0;
  for (std::size_t joint = first_joint; joint < joints_per_digit; ++joint) {
    const float stretch = digit.radii[joint] * (joint == 0 ? 1.0F : 0.75F);
    passed += ramp(-stretch, stretch, glm::dot(point - digit.points[joint], digit.along(joint)));
  }
  return passed;
}

void bind(Vertex& vertex, std::size_t digit, float joints) {
  const std::size_t step = std::min(static_cast<std::size_t>(2 * joints), bones_per_digit - 1);
  vertex.bones = {digit_bone(digit, step), digit_bone(digit, step + 1)};
  vertex.blend = 2 * joints - static_cast<float>(step);
}

/// Chooses the two bones that move a vertex of the skin.
void rig(Vertex& vertex, const Flesh& flesh) {
  const Vec3 point = to_vec3(vertex.position);
  if (point.z > -1) {
    vertex.bones = {palm_bone, forearm_bone};
    vertex.blend = parlor::ease::smooth(ramp(-1, 2, point.z));
    return;
  }
  std::array<float, digit_count> gaps{};
  for (std::size_t digit = 0; digit < digit_count; ++digit)
    gaps[digit] = flesh.to_digit(digit, point);
  const auto nearest = static_cast<std::size_t>(std::ranges::min_element(gaps) - gaps.begin());
  if (nearest != thumb) {
    const float joints = joints_passed(resting_digits()[nearest], 0, point);
    if (joints > 0) return bind(vertex, nearest, joints);
  }
  // The thumb's first bone is buried in the palm, and draws the skin along by how near it is.
  const float drawn = parlor::ease::smooth(ramp(1.6F, -1.2F, gaps[thumb] - flesh.to_palm(point))) *
                      ramp(-1, -3, point.z);
  bind(vertex, thumb, drawn * (1 + joints_passed(resting_digits()[thumb], 1, point)));
}

/// Skin is ruddier over the joints and at the tips, and darker in its hollows and under the cuff.
Color complexion(const Vertex& vertex, const Flesh& flesh) {
  constexpr Color ruddy = parlor::rgb(0xfbe4e0);
  constexpr Color hollow = parlor::rgb(0xa8847a);
  constexpr float probe = 0.9F;
  const Vec3 point = to_vec3(vertex.position);
  float flush = 0;
  for (const Digit& digit : resting_digits()) {
    const std::size_t first = &digit == &resting_digits()[thumb] ? 1 : 0;
    for (std::size_t joint = first; joint < digit.points.size(); ++joint) {
      const float lift = joint == joints_per_digit ? 0 : digit.radii[joint];
      const float gap = glm::distance(point, digit.points[joint] + digit.nail_side * lift);
      flush = std::max(flush, ramp(lift + (lift > 0 ? 0.1F : 1.6F), 0.2F, gap));
    }
  }
  const float enclosed = 1 - flesh.distance(point + to_vec3(vertex.normal) * probe) / probe;
  // The palm side is only ever seen inside a fist.
  const float shade =
      std::max({ramp(0.25F, 1.4F, enclosed), 0.8F * ramp(0.5F, cuff_start + 0.5F, point.z),
                0.6F * ramp(0, -1, vertex.normal[1])});
  return blend(blend(parlor::white, ruddy, parlor::ease::smooth(flush)), hollow, shade);
}

Mesh skin_mesh(const Flesh& flesh, const Field& field) {
  Mesh mesh = surface_of(field, {-9.2F, -4, -19}, {8, 2.8F, 5.6F}, 0.36F);
  for (Vertex& vertex : mesh.vertices) {
    rig(vertex, flesh);
    vertex.color = complexion(vertex, flesh);
  }
  return mesh;
}

/// A rounded plate that lies on the skin of the last joint, in rings from its rim to its middle.
Mesh nail_mesh(std::size_t number, const Field& field) {
  struct Ring {
    float size;
    float lift;
    Color color;
  };
  constexpr std::array<Ring, 5> rings = {{{1.1F, 0.01F, parlor::rgb(0xc9a59c)},
                                          {1, 0.04F, parlor::rgb(0xf0d8d4)},
                                          {0.8F, 0.07F, parlor::rgb(0xfae8e6)},
                                          {0.45F, 0.09F, parlor::rgb(0xfae8e6)},
                                          {0, 0.09F, parlor::rgb(0xfae8e6)}}};
  constexpr int sides = 16;
  const Digit& digit = resting_digits()[number];
  const float radius = digit.radii.back();
  const Vec3 along = digit.along(joints_per_digit - 1);
  const Vec3 across = glm::normalize(glm::cross(along, digit.nail_side));
  const Vec3 middle = digit.points.back() + (glm::cross(across, along) - along * 0.08F) * radius;
  const std::uint16_t bone = digit_bone(number, bones_per_digit);

  return parlor::loft(rings.size(), sides, [&](int ring, int side) {
    const float angle = glm::radians(360.0F / sides) * static_cast<float>(side);
    const glm::vec2 round(std::cos(angle), std::sin(angle));
    const glm::vec2 squarish = glm::sign(round) * glm::pow(glm::abs(round), glm::vec2(0.75F));
    const glm::vec2 offset = squarish * glm::vec2(0.74F, 0.82F) * (rings[ring].size * radius);
    Vertex vertex = vertex_near(field, middle + across * offset.x + along * offset.y);
    vertex.position =
        parlor::to_vector(to_vec3(vertex.position) + to_vec3(vertex.normal) * rings[ring].lift);
    const float free_edge = ramp(0.5F * radius, 0.8F * radius, offset.y);
    vertex.color = blend(rings[ring].color, parlor::white, free_edge);
    vertex.bones = {bone, bone};
    return vertex;
  });
}

Mesh nails_mesh(const Field& field) {
  Mesh nails;
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    parlor::append(nails, nail_mesh(digit, field));
  }
  return nails;
}

/// Cloth round the forearm, from an outline of {half the width, distance up the arm}.
/// `fold(angle, distance)` moves it in or out.
template <class Fold>
Mesh cloth_mesh(const std::vector<Point>& outline, int sides, Fold fold) {
  Mesh mesh = parlor::loft(static_cast<int>(outline.size()), sides, [&](int ring, int side) {
    const float angle = glm::radians(360.0F) * static_cast<float>(side) / static_cast<float>(sides);
    const auto [width, distance] = outline[ring];
    const float out = fold(angle, distance);
    const float radius = width + out;
    return Vertex{.position = {radius * std::cos(angle), 0.78F * radius * std::sin(angle),
                               cuff_start + distance},
                  .color = darker(parlor::white, 0.25F * ramp(0, -0.3F, out)),
                  .bones = {forearm_bone, forearm_bone}};
  });
  parlor::smooth_normals(mesh);
  return mesh;
}

Mesh cuff_mesh() {
  return cloth_mesh(
      {{2, 0.4F}, {2.9F, 0.1F}, {3.1F, 0}, {3.24F, 0.15F}, {3.28F, 0.5F}, {3.4F, 2.7F}}, 32,
      [](float, float) { return 0.0F; });
}

/// It gathers in soft folds above its hem, and runs on past the edge of the table.
Mesh sleeve_mesh() {
  std::vector<Point> outline = {{3.1F, 2}, {3.5F, 1.8F}, {3.72F, 1.95F}, {3.8F, 2.3F}};
  while (outline.back().y < 48) {
    const float distance = outline.back().y + (outline.back().y < 18 ? 0.8F : 4);
    outline.push_back({3.8F + 0.5F * ramp(2.5F, 6, distance) + 0.035F * distance, distance});
  }
  return cloth_mesh(outline, 28, [](float angle, float distance) {
    const float gathered = ramp(2.3F, 4.5F, distance) * ramp(18, 7, distance);
    return 0.2F * gathered * std::sin(0.95F * distance + 1.6F * std::sin(angle + 0.2F * distance));
  });
}

}  // namespace

std::vector<Mesh> hand_meshes() {
  const Flesh flesh;
  const Field field = [&](Vec3 point) { return flesh.distance(point); };
  return {skin_mesh(flesh, field), nails_mesh(field), cuff_mesh(), sleeve_mesh()};
}

}  // namespace chopsticks
