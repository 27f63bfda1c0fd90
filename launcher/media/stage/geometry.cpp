// Turns a stage's models into lit triangles on the screen.
#include "media/stage/geometry.hpp"

#include <algorithm>
#include <utility>

#include "media/stage/edges.hpp"
#include "media/stage/light.hpp"

namespace parlor::media::stage {

namespace {

/// Roughly from near to far, which saves colouring what is then hidden. Models that cast no shadow
/// are usually scenery, and come last.
std::vector<const Model*> drawing_order(const Stage& stage, std::span<const Mesh> meshes) {
  std::vector<const Model*> order;
  for (const Model& model : stage.models) {
    if (is_drawn(model, meshes)) order.push_back(&model);
  }
  std::ranges::stable_sort(order, {}, [&](const Model* model) {
    const Matrix& bone = model->bones.front();
    const Lanes away = Lanes{bone[12], bone[13], bone[14]} - direction(stage.eye);
    return std::pair{!model->casts_shadow, std::max(0.0F, dot(away, away))};
  });
  return order;
}

}  // namespace

void Geometry::build(const Stage& stage, std::span<const Mesh> meshes, Rect box, Region clip,
                     Shadows& shadows) {
  box_ = box;
  clip_ = clip;
  has_floor_ = false;
  corners_.clear();
  triangles_.clear();
  std::size_t vertices = 0;
  std::size_t faces = 0;
  for (const Model* model : drawing_order(stage, meshes)) {
    const Mesh& mesh = meshes[model->mesh];
    vertices += mesh.vertices.size();
    faces += mesh.indices.size() / 3;
    if (vertices > most_vertices || faces > most_triangles) break;
    const auto first = static_cast<std::uint32_t>(corners_.size());
    add_vertices(stage, *model, mesh);
    add_faces(*model, mesh, first, shadows);
  }
  sort_translucent();
}

void Geometry::add_vertices(const Stage& stage, const Model& model, const Mesh& mesh) {
  const Rig rig(stage, model, box_);
  const Lighting lighting(stage, model);
  placed_.clear();
  for (const Vertex& vertex : mesh.vertices) placed_.push_back(rig.place(vertex));
  const Rig::Placed* placed = placed_.data();
  for (const Vertex& vertex : mesh.vertices) {
    const auto [color, glint] = lighting.at(placed->world, rig.normal(vertex), vertex.color);
    corners_.push_back({placed++->place, color, glint});
  }
}

void Geometry::add_faces(const Model& model, const Mesh& mesh, std::uint32_t first,
                         Shadows& shadows) {
  const float opacity = model.color.a / 255.0F;
  for (std::size_t at = 0; at + 3 <= mesh.indices.size(); at += 3) {
    std::array face{mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]};
    if (std::max(std::max(face[0], face[1]), face[2]) >= placed_.size()) continue;
    if (placed_[face[0]].mirrored) std::swap(face[1], face[2]);
    const Rig::Placed& a = placed_[face[0]];
    const Rig::Placed& b = placed_[face[1]];
    const Rig::Placed& c = placed_[face[2]];

    const bool above_floor = a.above_floor || b.above_floor || c.above_floor;
    const bool in_view = !is_cut(a.shadow) && !is_cut(b.shadow) && !is_cut(c.shadow);
    if (model.casts_shadow && above_floor && in_view) {
      shadows.cast(a.shadow, b.shadow, c.shadow, opacity);
    }

    Triangle triangle{.corners = {first + face[0], first + face[1], first + face[2]},
                      .on_floor = a.on_floor && b.on_floor && c.on_floor};
    has_floor_ = has_floor_ || triangle.on_floor;
    bool whole = true;
    for (const std::uint32_t corner : triangle.corners) {
      whole = whole && !is_cut(corners_[corner].place);
      triangle.translucent = triangle.translucent || corners_[corner].color[3] < 254.5F;
    }
    if (whole) {
      add(triangle);
    } else {
      add_cut(triangle, first);
    }
  }
}

/// Adds the part of a triangle that is in front of the near plane.
void Geometry::add_cut(Triangle triangle, std::uint32_t first) {
  if (corners_.size() > most_vertices) return;
  std::array<std::uint32_t, 4> outline{};
  std::size_t count = 0;
  for (std::size_t side = 0; side < 3; ++side) {
    std::uint32_t kept = triangle.corners[side];
    std::uint32_t lost = triangle.corners[(side + 1) % 3];
    if (!is_cut(corners_[kept].place)) outline[count++] = kept;
    if (is_cut(corners_[kept].place) == is_cut(corners_[lost].place)) continue;
    if (is_cut(corners_[kept].place)) std::swap(kept, lost);
    const Lanes from = placed_[kept - first].clip;
    const Lanes to = placed_[lost - first].clip;
    const float share = clearance(from) / (clearance(from) - clearance(to));
    outline[count++] = static_cast<std::uint32_t>(corners_.size());
    corners_.push_back({on_screen(blend(from, to, share), box_),
                        blend(corners_[kept].color, corners_[lost].color, share),
                        blend(corners_[kept].glint, corners_[lost].glint, share)});
  }
  for (std::size_t last = 2; last < count; ++last) {
    triangle.corners = {outline[0], outline[last - 1], outline[last]};
    add(triangle);
  }
}

void Geometry::add(Triangle triangle) {
  const Lanes a = corners_[triangle.corners[0]].place;
  const Lanes b = corners_[triangle.corners[1]].place;
  const Lanes c = corners_[triangle.corners[2]].place;
  if (!(doubled_area(a, b, c) > 0)) return;
  const Region bounds = bounds_of(a, b, c, clip_);
  // A sum that is not finite would upset the sort by depth.
  if (bounds.empty() || !std::isfinite(a[2] + b[2] + c[2])) return;
  triangle.top = bounds.top;
  triangle.bottom = bounds.bottom;
  triangles_.push_back(triangle);
}

void Geometry::sort_translucent() {
  if (std::ranges::none_of(triangles_, &Triangle::translucent)) return;
  const auto translucent = std::ranges::stable_partition(
      triangles_, [](const Triangle& triangle) { return !triangle.translucent; });
  std::ranges::stable_sort(translucent, std::greater{}, [&](const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return corners_[a].place[2] + corners_[b].place[2] + corners_[c].place[2];
  });
}

}  // namespace parlor::media::stage
