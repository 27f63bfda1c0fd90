// Turns a stage's models into lit triangles on the screen.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <parlor/frame.hpp>

#include "media/stage/lanes.hpp"
#include "media/stage/rig.hpp"
#include "media/stage/shadow.hpp"

namespace parlor::media::stage {

/// Models that would take a stage past either limit are left out.
inline constexpr std::size_t most_vertices = 1 << 18;
inline constexpr std::size_t most_triangles = 1 << 19;

struct Corner {
  Lanes place;  ///< See on_screen.
  Lanes color;  ///< Lit, and multiplied by its alpha.
  Lanes glint;  ///< The way from the highlight's centre in its radii, then its strength.
};

struct Triangle {
  std::array<std::uint32_t, 3> corners{};  ///< Anticlockwise.
  int top = 0;
  int bottom = 0;
  bool translucent = false;
  bool on_floor = false;  ///< Shadows fall on it.
};

inline bool is_drawn(const Model& model, std::span<const Mesh> meshes) {
  return model.mesh < meshes.size() && !model.bones.empty() && model.color.a > 0;
}

class Geometry {
 public:
  /// Skins, lights and clips every model, and casts its shadow into `shadows`.
  void build(const Stage& stage, std::span<const Mesh> meshes, Rect box, Region clip,
             Shadows& shadows);

  std::span<const Corner> corners() const { return corners_; }
  /// Those that face the eye and touch the clip: the opaque, then the translucent from far to near.
  std::span<const Triangle> triangles() const { return triangles_; }
  /// Whether a model has a face that lies on the floor and looks up. Shadows then fall on such
  /// faces alone, and not on what was drawn before the stage.
  bool has_floor() const { return has_floor_; }

 private:
  void add_vertices(const Stage& stage, const Model& model, const Mesh& mesh);
  void add_faces(const Model& model, const Mesh& mesh, std::uint32_t first, Shadows& shadows);
  void add_cut(Triangle triangle, std::uint32_t first);
  void add(Triangle triangle);
  void sort_translucent();

  Rect box_;
  Region clip_;
  bool has_floor_ = false;
  std::vector<Rig::Placed> placed_;  ///< Of the model being added.
  std::vector<Corner> corners_;
  std::vector<Triangle> triangles_;
};

}  // namespace parlor::media::stage
