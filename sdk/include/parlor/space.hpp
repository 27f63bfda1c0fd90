// A 3D scene for a game's `draw`: the camera, the models, and where things are on the screen.
// Optional: it needs glm, which the rest of the SDK does not.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "parlor/canvas.hpp"

namespace parlor {

/// A place or direction in the world: x to the right, y up, z towards a viewer whose yaw is 0.
using Vec3 = glm::vec3;
/// From a mesh's own space to the world. `moved(place) * turned(angle, up)` turns, then moves.
using Transform = glm::mat4;

inline Transform moved(Vec3 by) { return glm::translate(Transform(1), by); }
/// Anticlockwise, in radians, for someone at whom `axis` points.
inline Transform turned(float angle, Vec3 axis) { return glm::rotate(Transform(1), angle, axis); }
/// A negative factor mirrors.
inline Transform scaled(Vec3 factors) { return glm::scale(Transform(1), factors); }

inline Vector to_vector(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Vec3 to_vec3(const Vector& vector) { return {vector[0], vector[1], vector[2]}; }
inline Matrix to_matrix(const Transform& transform) { return std::bit_cast<Matrix>(transform); }

/// What the eye looks at and from where.
struct Viewpoint {
  Vec3 focus{0};
  /// How far from the focus, sideways and upwards on the screen, must stay in view.
  Point reach{1, 1};
  float yaw = 0;       ///< Round the y axis, in radians.
  float pitch = 0.6F;  ///< Above the horizon.
  float distance = 4;  ///< From the focus, in reaches. Further away gives flatter perspective.

  /// The same, turned and zoomed as far as the player has.
  Viewpoint orbited(Camera camera) const {
    return {focus, reach * (1 / camera.zoom), yaw + camera.yaw, pitch + camera.pitch,
            distance * camera.zoom};
  }
};

/// For `react`: a drag orbits and the wheel zooms; any other event does nothing. The eye stays
/// between the horizon and the zenith of `home`.
inline Reaction orbit(const Viewpoint& home, Camera camera, const Event& event) {
  constexpr float radians_per_pixel = 0.008F;
  if (event.kind == Event::Kind::drag) {
    camera.yaw -= event.delta.x * radians_per_pixel;
    camera.pitch = std::clamp(camera.pitch + event.delta.y * radians_per_pixel, 0.05F - home.pitch,
                              1.5F - home.pitch);
    return {.camera = camera};
  }
  if (event.kind != Event::Kind::wheel) return {};
  camera.zoom = std::clamp(camera.zoom * std::pow(1.1F, event.delta.y), 0.6F, 1.8F);
  return {.camera = camera};
}

/// Collects models and draws them, lit from over the viewer's left shoulder.
///
///     Space space({0, 0, view.width, view.height}, home.orbited(view.camera));
///     space.add(bead_mesh, moved(place), color).gloss = 0.8F;
///     canvas.target({.id = "a1", .box = space.around(place, 0.4F), .round = true});
///     space.draw(canvas);
class Space {
 public:
  /// `box` is in the canvas's units, as are all the points that come back.
  Space(Rect box, const Viewpoint& view) : box_(box) {
    const Transform orbit = turned(view.yaw, {0, 1, 0});
    const Transform attitude = orbit * turned(-view.pitch, {1, 0, 0});
    const float away = view.distance * std::max(view.reach.x, view.reach.y);
    const Vec3 eye = view.focus + Vec3(attitude[2]) * away;
    const float aspect = box.empty() ? 1 : box.w / box.h;
    const float half_height = std::max(view.reach.y, view.reach.x / aspect);
    projection_ = glm::perspective(2 * std::atan(half_height / away), aspect, away / 8, away * 8) *
                  glm::transpose(attitude) * moved(-eye);
    focal_length_ = box.h / 2 * away / half_height;
    stage_ = {.projection = to_matrix(projection_),
              .eye = to_vector(eye),
              .light = to_vector(glm::normalize(orbit * glm::vec4(-0.45F, 1, 0.45F, 0))),
              .shadow = black.faded(0.3F)};
  }

  /// Places the game's mesh of that number. The result, good until the next `add`, has the finish.
  Model& add(std::uint32_t mesh, const Transform& place, Color color) {
    return add(mesh, std::span(&place, 1), color);
  }
  /// The same for a skinned mesh, whose vertices name `bones`.
  Model& add(std::uint32_t mesh, std::span<const Transform> bones, Color color) {
    Model& model = stage_.models.emplace_back(Model{.mesh = mesh, .color = color});
    for (const Transform& bone : bones) model.bones.push_back(to_matrix(bone));
    return model;
  }

  /// For another light, floor or shadow.
  Stage& stage() { return stage_; }
  void draw(Canvas& canvas) const { canvas.stage(box_, stage_); }

  /// Where a place in front of the eye is drawn.
  Point project(Vec3 place) const {
    const glm::vec4 clip = projection_ * glm::vec4(place, 1);
    return box_.center() + Point{clip.x * box_.w, -clip.y * box_.h} * (0.5F / depth(place));
  }
  /// The square that holds a ball there, as for a round target.
  Rect around(Vec3 place, float radius) const {
    return Rect::around(project(place), radius * focal_length_ / depth(place));
  }
  /// How far ahead of the eye a place is. List targets from far to near, so that the near are hit.
  float depth(Vec3 place) const { return std::max((projection_ * glm::vec4(place, 1)).w, 1e-6F); }

 private:
  Rect box_;
  Transform projection_;
  float focal_length_;
  Stage stage_;
};

}  // namespace parlor
