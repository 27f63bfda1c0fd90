// The SDK's camera and meshes.
#include <numbers>

#include <parlor/meshes.hpp>

#include "support/catch.hpp"

using namespace parlor;

namespace {

/// Negative if the triangles face inwards.
float volume_of(const Mesh& mesh) {
  float volume = 0;
  for (std::size_t face = 0; face < mesh.indices.size(); face += 3) {
    glm::mat3 corners;
    for (int n = 0; n < 3; ++n)
      corners[n] = to_vec3(mesh.vertices[mesh.indices[face + n]].position);
    volume += determinant(corners) / 6;
  }
  return volume;
}

}  // namespace

TEST_CASE("each solid has the volume of its formula and normals that agree with its faces") {
  constexpr float pi = std::numbers::pi_v<float>;
  Mesh placed;
  append(placed, sphere(1, 64), moved({5, 0, 0}) * turned(1, {0, 0, 1}) * scaled({1, 2, 3}));
  const std::vector<std::pair<Mesh, float>> solids = {
      {sphere(2, 64), 4 * pi * 8 / 3},
      {cylinder(1, 3, 64), 3 * pi},
      {lathe({{0, 0}, {1, 0}, {1, 0}, {0.01F, 3}}, 64), pi},
      {rounded_box({3, 4, 5}, 1, 12), 6 + 2 * (2 + 3 + 6) + pi * (1 + 2 + 3) + 4 * pi / 3},
      {tube({{0, 0, 0}, {0, 3, 4}, {0, 6, 8}}, 1, 64), 10 * pi + 4 * pi / 3},
      {placed, 8 * pi}};
  for (const auto& [mesh, volume] : solids) {
    INFO(volume);
    CHECK(std::abs(volume_of(mesh) / volume - 1) < 0.02F);
    Mesh smoothed = mesh;
    smooth_normals(smoothed);
    float agreement = 0;
    for (std::size_t at = 0; at < mesh.vertices.size(); ++at) {
      agreement += dot(to_vec3(mesh.vertices[at].normal), to_vec3(smoothed.vertices[at].normal));
    }
    CHECK(agreement > 0.9F * static_cast<float>(mesh.vertices.size()));
  }
}

TEST_CASE("the camera fits its reach to the tighter side of the box") {
  const Viewpoint view{.focus = {1, 2, 3}, .reach = {4, 2}, .pitch = 0};
  const Space wide({10, 20, 800, 200}, view);
  CHECK(length(wide.project({1, 2, 3}) - Point{410, 120}) < 0.01F);
  CHECK(length(wide.project({1, 4, 3}) - Point{410, 20}) < 0.01F);
  const Space tall({0, 0, 200, 800}, view);
  CHECK(length(tall.project({5, 2, 3}) - Point{200, 400}) < 0.01F);
  CHECK(tall.depth({1, 2, 4}) < tall.depth({1, 2, 3}));
}

TEST_CASE("the near side follows a drag and the wheel zooms within limits") {
  const Viewpoint home;
  const auto front = [&](Camera camera) {
    return Space({0, 0, 100, 100}, home.orbited(camera)).around({0, 0, 1}, 1);
  };
  const Camera dragged = *orbit(home, {}, {.kind = Event::Kind::drag, .delta = {30, 30}}).camera;
  CHECK(front(dragged).center().x > front({}).center().x);
  CHECK(front(dragged).center().y > front({}).center().y);
  const Camera over = *orbit(home, {}, {.kind = Event::Kind::drag, .delta = {0, 1e6F}}).camera;
  CHECK(home.orbited(over).pitch < std::numbers::pi / 2);
  const Camera zoomed = *orbit(home, {}, {.kind = Event::Kind::wheel, .delta = {0, 1e6F}}).camera;
  CHECK(front(zoomed).w > front({}).w);
  CHECK(front(zoomed).w < 2 * front({}).w);
  CHECK_FALSE(orbit(home, {}, {.target = "a1"}).camera);
}
