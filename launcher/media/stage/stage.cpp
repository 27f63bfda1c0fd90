// Draws a frame's 3D stage on the CPU.
#include "media/stage/stage.hpp"

#include <limits>
#include <tuple>
#include <utility>

namespace parlor::media {
namespace {

/// Pixels in one band, whose samples then take half a megabyte whatever the size of the window.
constexpr int stage_band_pixels = 1 << 14;

/// How many times over a stage may paint its box before the rest of it is left out.
constexpr std::int64_t stage_overdraw_limit = 48;

/// What a model and its shadow cover. One that is cut, or that is a floor, may change any pixel.
Region footprint(const Stage& stage, const Model& model, const Mesh& mesh, Rect box) {
  const stage::Rig rig(stage, model, box);
  stage::Lanes low = stage::all(std::numeric_limits<float>::max());
  stage::Lanes high = -low;
  for (const Vertex& vertex : mesh.vertices) {
    const stage::Rig::Placed placed = rig.place(vertex);
    if (placed.on_floor || stage::is_cut(placed.place) || stage::is_cut(placed.shadow)) {
      return Region::covering(box);
    }
    low = stage::lowest(placed.shadow, stage::lowest(placed.place, low));
    high = stage::highest(placed.shadow, stage::highest(placed.place, high));
  }
  const float spread = stage::Shadows::spread(box) + 1;
  return {Region::whole(low[0] - spread), Region::whole(low[1] - spread),
          Region::whole(high[0] + spread), Region::whole(high[1] + spread)};
}

/// Everything but the models.
auto setting_of(const Stage& stage) {
  return std::tie(stage.projection, stage.eye, stage.light, stage.ambient, stage.floor,
                  stage.shadow);
}

}  // namespace

Region stage_difference(const Stage& before, const Stage& after, Rect box,
                        std::span<const Mesh> meshes) {
  const Region whole = Region::covering(box);
  if (setting_of(before) != setting_of(after)) return whole;
  Region changed;
  std::size_t vertices = 0;
  for (const auto& [own, other] : {std::pair{&before, &after}, {&after, &before}}) {
    for (std::size_t at = 0; at < own->models.size(); ++at) {
      const Model& model = own->models[at];
      const bool stays = at < other->models.size() && other->models[at] == model;
      if (stays || !stage::is_drawn(model, meshes)) continue;
      vertices += meshes[model.mesh].vertices.size();
      if (vertices > stage::most_vertices) return whole;
      changed = changed.joined(footprint(*own, model, meshes[model.mesh], box));
    }
  }
  return changed.overlap(whole);
}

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
