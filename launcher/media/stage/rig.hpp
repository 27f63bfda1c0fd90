// Takes one model's vertices to the world, to the screen, and down the light to the floor.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include <parlor/frame.hpp>

#include "media/stage/lanes.hpp"

namespace parlor::media::stage {

/// How far in front of the near plane a point in clip space is.
inline float clearance(Lanes clip) { return clip[2] + clip[3]; }

/// A point's place: x and y in pixels, depth from -1 to 1, and 1/w. All are 0 behind the eye.
inline Lanes on_screen(Lanes clip, Rect box) {
  if (!(clip[3] > 0)) return Lanes{};
  const Point middle = box.center();
  const Lanes scaled = Lanes{clip[0], clip[1], clip[2], 1} / clip[3];
  return scaled * Lanes{box.w / 2, -box.h / 2, 1, 1} + Lanes{middle.x, middle.y, 0, 0};
}

inline bool is_cut(Lanes place) { return !(place[3] > 0); }

class Rig {
 public:
  struct Placed {
    Lanes world;
    Lanes clip;
    Lanes place;   ///< Cut if it is before the near plane.
    Lanes shadow;  ///< The place of its shadow.
    bool above_floor;
    bool on_floor;  ///< It lies there and looks up.
    bool mirrored;
  };

  /// The model has at least one bone.
  Rig(const Stage& stage, const Model& model, Rect box)
      : bones_(model.bones.begin(), model.bones.end()),
        projection_(stage.projection),
        box_(box),
        floor_(stage.floor),
        tolerance_(1e-4F * std::abs(stage.eye[1] - stage.floor)) {
    const Lanes light = normalized(direction(stage.light));
    shadow_per_height_ = projection_.turn(light / std::max(light[1], 0.1F));
  }

  Placed place(const Vertex& vertex) const {
    const Lanes rest = direction(vertex.position);
    const Lanes world =
        blend(bone(vertex, 0).points.move(rest), bone(vertex, 1).points.move(rest), vertex.blend);
    const Lanes clip = projection_.move(world);
    const float height = world[1] - floor_;
    return {.world = world,
            .clip = clip,
            .place = clearance(clip) >= 0 ? on_screen(clip, box_) : Lanes{},
            .shadow = on_screen(clip - shadow_per_height_ * std::max(height, 0.0F), box_),
            .above_floor = height > tolerance_,
            .on_floor = std::abs(height) <= tolerance_ && normal(vertex)[1] > 0.5F,
            .mirrored = bone(vertex, 0).mirrors};
  }

  Lanes normal(const Vertex& vertex) const {
    const Lanes rest = direction(vertex.normal);
    return normalized(blend(bone(vertex, 0).normals.turn(rest), bone(vertex, 1).normals.turn(rest),
                            vertex.blend));
  }

 private:
  /// A Matrix, ready to multiply.
  struct Columns {
    std::array<Lanes, 4> columns;

    explicit Columns(const Matrix& matrix) : columns(std::bit_cast<std::array<Lanes, 4>>(matrix)) {}

    Lanes turn(Lanes v) const { return columns[0] * v[0] + columns[1] * v[1] + columns[2] * v[2]; }
    Lanes move(Lanes point) const { return turn(point) + columns[3]; }
  };

  struct Bone {
    Columns points;
    Columns normals;  ///< The inverse transpose, to within a positive scale.
    bool mirrors;

    explicit Bone(const Matrix& matrix) : points(matrix), normals(matrix) {
      const auto& [x, y, z, origin] = points.columns;
      mirrors = dot(cross(x, y), z) < 0;
      const float sign = mirrors ? -1 : 1;
      normals.columns = {cross(y, z) * sign, cross(z, x) * sign, cross(x, y) * sign};
    }
  };

  const Bone& bone(const Vertex& vertex, std::size_t which) const {
    return bones_[std::min<std::size_t>(vertex.bones[which], bones_.size() - 1)];
  }

  std::vector<Bone> bones_;
  Columns projection_;
  Rect box_;
  float floor_;
  float tolerance_;
  Lanes shadow_per_height_;
};

}  // namespace parlor::media::stage
