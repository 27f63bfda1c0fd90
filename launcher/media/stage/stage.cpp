// Draws a frame's 3D stage on the CPU.
#include "media/stage/stage.hpp"

#include <algorithm>
#include <utility>

namespace parlor::media {
namespace {

/// Pixels in one band, whose samples then take half a megabyte whatever the size of the window.
constexpr int stage_band_pixels = 1 << 14;

/// How many times over a stage may paint its box before the rest of it is left out.
constexpr std::int64_t stage_overdraw_limit = 48;

Stage without_models(const Stage& stage) {
  return {stage.projection, stage.eye, stage.light, stage.ambient, stage.floor, stage.shadow};
}

/// The numbers of the models that are drawn, roughly from near to far, which saves colouring what
/// is then hidden. Models that cast no shadow are usually scenery, and come last.
std::vector<std::size_t> drawing_order(const Stage& stage, std::span<const Mesh> meshes) {
  std::vector<std::size_t> order;
  for (std::size_t at = 0; at < stage.models.size(); ++at) {
    const Model& model = stage.models[at];
    if (model.mesh < meshes.size() && !model.bones.empty() && model.color.a > 0)
      order.push_back(at);
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t at) {
    const Model& model = stage.models[at];
    const Matrix& bone = model.bones.front();
    const auto away = stage::Lanes{bone[12], bone[13], bone[14]} - stage::direction(stage.eye);
    return std::pair{!model.casts_shadow, std::max(0.0F, stage::dot(away, away))};
  });
  std::size_t vertices = 0;
  std::size_t faces = 0;
  std::erase_if(order, [&](std::size_t at) {
    vertices += meshes[stage.models[at].mesh].vertices.size();
    faces += meshes[stage.models[at].mesh].indices.size() / 3;
    return vertices > stage::most_vertices || faces > stage::most_triangles;
  });
  return order;
}

}  // namespace

StageRenderer::Change StageRenderer::set(const Stage& stage, std::span<const Mesh> meshes, Rect box,
                                         Region visible, Tiles& changed) {
  visible = visible.overlap(Region::nearest(box));
  budget_ = stage_overdraw_limit * (visible.area() + stage::most_triangles);
  const bool same_view = without_models(stage) == setting_ && box == box_ && visible == visible_;
  const std::vector<std::size_t> order = drawing_order(stage, meshes);

  Figures gone = std::exchange(figures_, Figures(stage.models.size()));
  if (same_view) keep_unchanged(stage, order, gone);
  bool differs = false;
  for (const auto& figure : gone) {
    if (figure) add_reach(*figure, visible_, changed);
    differs = differs || figure != nullptr;
  }
  std::int64_t kept_shadows = 0;
  for (const std::size_t at : order) {
    kept_shadows += figures_[at] ? figures_[at]->shadow.cost : 0;
    differs = differs || !figures_[at];
  }

  setting_ = without_models(stage);
  box_ = box;
  visible_ = visible;
  if (differs) shadows_.begin(box, stage.shadow, kept_shadows);
  for (const std::size_t at : order) {
    if (figures_[at]) continue;
    const Model& model = stage.models[at];
    // A figure of the same mesh has just the memory that this one needs.
    const bool reusable = at < gone.size() && gone[at] && gone[at]->model.mesh == model.mesh;
    figures_[at] = reusable ? std::move(gone[at]) : std::make_unique<stage::Figure>();
    figures_[at]->model = model;
    geometry_.build(*figures_[at], stage, meshes[model.mesh], box, visible, shadows_);
    add_reach(*figures_[at], visible_, changed);
  }
  if (differs) assemble(order, changed);
  return same_view ? Change::models : Change::view;
}

/// A model is looked for in its own place, and just after the last that was found. Those that are
/// kept stay in order, because that decides between surfaces at the same depth.
void StageRenderer::keep_unchanged(const Stage& stage, std::vector<std::size_t> drawn,
                                   Figures& earlier) {
  std::ranges::sort(drawn);
  std::size_t next = 0;
  for (const std::size_t at : drawn) {
    for (const std::size_t place : {at, next, next + 1, next + 2, next + 3}) {
      if (place < next || place >= earlier.size() || !earlier[place]) continue;
      if (earlier[place]->model != stage.models[at]) continue;
      figures_[at] = std::move(earlier[place]);
      next = place + 1;
      break;
    }
  }
}

void StageRenderer::add_occupied(Region within, Tiles& to) const {
  for (const stage::Figure* figure : near_to_far_) add_reach(*figure, within.overlap(visible_), to);
}

void StageRenderer::add_reach(const stage::Figure& figure, Region within, Tiles& to) const {
  for (const Region patch : figure.patches) to.add(patch.overlap(within));
  for (const auto& triangle : figure.translucent) to.add(triangle.bounds.overlap(within));
  shadows_.add_reach(figure.shadow, within, to);
}

void StageRenderer::assemble(const std::vector<std::size_t>& order, Tiles& changed) {
  near_to_far_.clear();
  far_to_near_.clear();
  const bool had_floor = std::exchange(has_floor_, false);
  for (const std::size_t at : order) {
    const stage::Figure& figure = *figures_[at];
    near_to_far_.push_back(&figure);
    shadows_.lay(figure.shadow, figure.model.color.a / 255.0F);
    has_floor_ = has_floor_ || figure.has_floor;
    for (const stage::Triangle& triangle : figure.translucent) {
      const auto depth = [&](std::size_t n) {
        return figure.corners[triangle.corners[n]].place[2];
      };
      far_to_near_.push_back({&triangle, &figure, depth(0) + depth(1) + depth(2)});
    }
  }
  std::ranges::stable_sort(far_to_near_, std::greater{}, &Pane::depth);
  shadows_.soften();
  if (has_floor_ != had_floor) changed.add(visible_);
}

void StageRenderer::draw(Pixels target, Region clip, int reduction) {
  if (near_to_far_.empty() || visible_.empty()) return;
  clip = clip.overlap(visible_.reduced(reduction)).overlap(target.bounds());
  if (clip.empty()) return;
  if (!has_floor_) shadows_.darken(target, clip, reduction);
  const int rows = std::max(1, stage_band_pixels / clip.width());
  for (int top = clip.top; top < clip.bottom; top += rows) {
    const Region band = clip.overlap({clip.left, top, clip.right, top + rows});
    band_.begin(band, reduction);
    fill_band({band.left * reduction, band.top * reduction, band.right * reduction,
               band.bottom * reduction});
    band_.resolve(target);
  }
}

void StageRenderer::fill_band(Region on_screen) {
  const auto fill = [&](const stage::Triangle& triangle, const stage::Figure& figure) {
    if (!triangle.bounds.touches(on_screen) || budget_ < 0) return;
    budget_ -= band_.fill(triangle, figure.corners, shadows_);
  };
  for (const stage::Figure* figure : near_to_far_) {
    if (!figure->bounds.touches(on_screen)) continue;
    for (std::size_t patch = 0; patch < figure->patches.size(); ++patch) {
      if (!figure->patches[patch].touches(on_screen)) continue;
      const std::size_t first = patch * stage::Figure::patch_size;
      const std::size_t end = std::min(first + stage::Figure::patch_size, figure->opaque.size());
      for (std::size_t at = first; at < end; ++at) fill(figure->opaque[at], *figure);
    }
  }
  for (const Pane& pane : far_to_near_) fill(*pane.triangle, *pane.figure);
}

}  // namespace parlor::media
