// Turns one of a stage's models into lit triangles on the screen.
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
  Region bounds;
  bool translucent = false;
  bool on_floor = false;  ///< Shadows fall on it.
};

/// A model as it is seen. Its triangles are those that face the eye and touch the clip.
struct Figure {
  static constexpr std::size_t patch_size = 16;

  Model model;
  std::vector<Corner> corners;
  std::vector<Triangle> opaque;
  /// The bounds of each `patch_size` opaque triangles, so that most are passed over together.
  std::vector<Region> patches;
  std::vector<Triangle> translucent;
  Region bounds;
  Silhouette shadow;
  /// It has a face that lies on the floor and looks up. Shadows then fall on such faces alone, and
  /// not on what was drawn before the stage.
  bool has_floor = false;
};

class Geometry {
 public:
  /// Skins, lights and clips the figure's model, and casts its shadow.
  void build(Figure& figure, const Stage& stage, const Mesh& mesh, Rect box, Region clip,
             Shadows& shadows);

 private:
  void add_vertices(Figure& figure, const Stage& stage, const Mesh& mesh);
  void add_faces(Figure& figure, const Mesh& mesh, Shadows& shadows) const;
  void add_cut(Figure& figure, Triangle triangle) const;
  void add(Figure& figure, Triangle triangle) const;

  Rect box_;
  Region clip_;
  std::vector<Rig::Placed> placed_;
};

}  // namespace parlor::media::stage
