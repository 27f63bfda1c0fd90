// Draws a frame's 3D stage on the CPU.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <parlor/frame.hpp>

#include "media/pixels.hpp"
#include "media/stage/band.hpp"
#include "media/stage/geometry.hpp"
#include "media/stage/shadow.hpp"
#include "media/stage/tiles.hpp"

namespace parlor::media {

/// A model that is unchanged from one stage to the next is not worked out again.
class StageRenderer {
 public:
  enum class Change : std::uint8_t {
    models,  ///< At most.
    view,    ///< The camera, the light or the box.
  };

  /// Takes the stage of the next frame, seen through `box`, and adds to `changed` every pixel of
  /// `visible` in which it differs from the last. The meshes are the same as last time, or it has
  /// been told to `forget`.
  ///
  /// Any input is safe. Whatever has a bad index or number is left out, and so is the rest of a
  /// stage that is far beyond the size of a game's.
  Change set(const Stage& stage, std::span<const Mesh> meshes, Rect box, Region visible,
             Tiles& changed);
  void forget() { *this = {}; }
  /// Adds the pixels of `within` that a model or its shadow may be on.
  void add_occupied(Region within, Tiles& to) const;

  /// Blends the stage over `target`, which is `reduction` times smaller than the screen. Only
  /// pixels in `clip` change, and their colours do not depend on it.
  void draw(Pixels target, Region clip, int reduction = 1);

 private:
  /// A translucent triangle, and the corners that it refers to.
  struct Pane {
    const stage::Triangle* triangle;
    const stage::Figure* figure;
    float depth;
  };

  /// By the number of the model; null for one that is not drawn.
  using Figures = std::vector<std::unique_ptr<stage::Figure>>;

  void keep_unchanged(const Stage& stage, std::vector<std::size_t> drawn, Figures& earlier);
  void add_reach(const stage::Figure& figure, Region within, Tiles& to) const;
  void assemble(const std::vector<std::size_t>& order, Tiles& changed);
  void fill_band(Region on_screen);

  Stage setting_;  ///< Without its models.
  Rect box_;
  Region visible_;
  Figures figures_;
  std::vector<const stage::Figure*> near_to_far_;
  std::vector<Pane> far_to_near_;
  bool has_floor_ = false;
  std::int64_t budget_ = 0;  ///< What this frame may still paint, in pixels.
  stage::Geometry geometry_;
  stage::Shadows shadows_;
  stage::Band band_;
};

}  // namespace parlor::media
