// Draws a frame's 3D stage on the CPU.
#include "media/stage.hpp"

namespace parlor::media {
namespace {

/// Pixels in one band, whose samples then take a megabyte whatever the size of the window.
constexpr int stage_band_pixels = 1 << 15;

/// How many times over a stage may paint its box before the rest of it is left out.
constexpr std::int64_t stage_overdraw_limit = 48;

}  // namespace

void StageRenderer::draw(Pixels target, Region clip, Rect box, const Stage& stage,
                         std::span<const Mesh> meshes) {
  const Region visible = Region::nearest(box).overlap(target.bounds());
  clip = clip.overlap(visible);
  if (clip.empty() || stage.models.empty()) return;

  shadows_.begin(box, stage.shadow);
  geometry_.build(stage, meshes, box, clip, shadows_);
  shadows_.soften();
  if (!geometry_.has_floor()) shadows_.darken(target, clip);

  const int rows = std::max(1, stage_band_pixels / clip.width());
  std::int64_t budget = stage_overdraw_limit * (visible.area() + stage::most_triangles);
  for (int top = clip.top; top < clip.bottom; top += rows) {
    const Region region = clip.overlap({clip.left, top, clip.right, top + rows});
    band_.begin(region);
    for (const stage::Triangle& triangle : geometry_.triangles()) {
      if (triangle.top >= region.bottom || triangle.bottom <= region.top || budget < 0) continue;
      budget -= band_.fill(triangle, geometry_.corners(), shadows_);
    }
    band_.resolve(target);
  }
}

}  // namespace parlor::media
