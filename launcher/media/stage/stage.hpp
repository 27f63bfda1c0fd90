// Draws a frame's 3D stage on the CPU.
#pragma once

#include <span>

#include <parlor/frame.hpp>

#include "media/pixels.hpp"
#include "media/stage/band.hpp"
#include "media/stage/geometry.hpp"
#include "media/stage/shadow.hpp"

namespace parlor::media {

/// Holds every pixel in which two stages differ when seen through `box`: where only some models
/// have changed, just those and their shadows.
Region stage_difference(const Stage& before, const Stage& after, Rect box,
                        std::span<const Mesh> meshes);

/// Keeps nothing between calls but its scratch memory.
class StageRenderer {
 public:
  /// Blends the stage, seen through `box`, over `target`. Only pixels in `clip` change, and their
  /// colours do not depend on it.
  ///
  /// Any input is safe. Whatever has a bad index or number is left out, and so is the rest of a
  /// stage that is far beyond the size of a game's.
  void draw(Pixels target, Region clip, Rect box, const Stage& stage, std::span<const Mesh> meshes);

 private:
  stage::Geometry geometry_;
  stage::Shadows shadows_;
  stage::Band band_;
};

}  // namespace parlor::media
