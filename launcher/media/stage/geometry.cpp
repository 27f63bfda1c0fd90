// Turns one of a stage's models into lit triangles on the screen.
#include "media/stage/geometry.hpp"

#include <algorithm>
#include <utility>

#include "media/stage/edges.hpp"
#include "media/stage/light.hpp"

namespace parlor::media::stage {
namespace {

void find_bounds(Figure& figure) {
  figure.patches.clear();
  figure.bounds = {};
  for (std::size_t first = 0; first < figure.opaque.size(); first += Figure::patch_size) {
    const std::size_t end = std::min(first + Figure::patch_size, figure.opaque.size());
    Region patch;
    for (std::size_t at = first; at < end; ++at) patch = patch.joined(figure.opaque[at].bounds);
    figure.patches.push_back(patch);
    figure.bounds = figure.bounds.joined(patch);
  }
}

}  // namespace

void Geometry::build(Figure& figure, const Stage& stage, const Mesh& mesh, Rect box, Region clip,
                     Shadows& shadows) {
  box_ = box;
  clip_ = clip;
  figure.opaque.clear();
  figure.translucent.clear();
  figure.has_floor = false;
  add_vertices(figure, stage, mesh);
  add_faces(figure, mesh, shadows);
  figure.shadow = shadows.take_silhouette();
  find_bounds(figure);
}

void Geometry::add_vertices(Figure& figure, const Stage& stage, const Mesh& mesh) {
  const Rig rig(stage, figure.model, box_);
  const Lighting lighting(stage, figure.model);
  const std::size_t count = mesh.vertices.size();
  placed_.resize(count);
  figure.corners.resize(count);
  for (std::size_t at = 0; at < count; ++at) placed_[at] = rig.place(mesh.vertices[at]);
  for (std::size_t at = 0; at < count; ++at) {
    const Vertex& vertex = mesh.vertices[at];
    const auto [color, glint] = lighting.at(placed_[at].world, rig.normal(vertex), vertex.color);
    figure.corners[at] = {placed_[at].place, color, glint};
  }
}

void Geometry::add_faces(Figure& figure, const Mesh& mesh, Shadows& shadows) const {
  for (std::size_t at = 0; at + 3 <= mesh.indices.size(); at += 3) {
    std::array face{mesh.indices[at], mesh.indices[at + 1], mesh.indices[at + 2]};
    if (std::max(std::max(face[0], face[1]), face[2]) >= placed_.size()) continue;
    if (placed_[face[0]].mirrored) std::swap(face[1], face[2]);
    const Rig::Placed& a = placed_[face[0]];
    const Rig::Placed& b = placed_[face[1]];
    const Rig::Placed& c = placed_[face[2]];

    const bool above_floor = a.above_floor || b.above_floor || c.above_floor;
    const bool in_view = !is_cut(a.shadow) && !is_cut(b.shadow) && !is_cut(c.shadow);
    if (figure.model.casts_shadow && above_floor && in_view) {
      shadows.cast(a.shadow, b.shadow, c.shadow);
    }

    const Triangle triangle{.corners = face, .on_floor = a.on_floor && b.on_floor && c.on_floor};
    figure.has_floor = figure.has_floor || triangle.on_floor;
    if (is_cut(a.place) || is_cut(b.place) || is_cut(c.place)) {
      add_cut(figure, triangle);
    } else if (doubled_area(a.place, b.place, c.place) > 0) {
      add(figure, triangle);
    }
  }
}

/// Adds the part of a triangle that is in front of the near plane.
void Geometry::add_cut(Figure& figure, Triangle triangle) const {
  std::vector<Corner>& corners = figure.corners;
  if (corners.size() > most_vertices) return;
  std::array<std::uint32_t, 4> outline{};
  std::size_t count = 0;
  for (std::size_t side = 0; side < 3; ++side) {
    std::uint32_t kept = triangle.corners[side];
    std::uint32_t lost = triangle.corners[(side + 1) % 3];
    if (!is_cut(corners[kept].place)) outline[count++] = kept;
    if (is_cut(corners[kept].place) == is_cut(corners[lost].place)) continue;
    if (is_cut(corners[kept].place)) std::swap(kept, lost);
    const Lanes from = placed_[kept].clip;
    const Lanes to = placed_[lost].clip;
    const float share = clearance(from) / (clearance(from) - clearance(to));
    outline[count++] = static_cast<std::uint32_t>(corners.size());
    corners.push_back({on_screen(blend(from, to, share), box_),
                       blend(corners[kept].color, corners[lost].color, share),
                       blend(corners[kept].glint, corners[lost].glint, share)});
  }
  for (std::size_t last = 2; last < count; ++last) {
    triangle.corners = {outline[0], outline[last - 1], outline[last]};
    const auto place = [&](std::size_t at) { return corners[triangle.corners[at]].place; };
    if (doubled_area(place(0), place(1), place(2)) > 0) add(figure, triangle);
  }
}

/// The triangle faces the eye.
inline void Geometry::add(Figure& figure, Triangle triangle) const {
  const Corner& a = figure.corners[triangle.corners[0]];
  const Corner& b = figure.corners[triangle.corners[1]];
  const Corner& c = figure.corners[triangle.corners[2]];
  triangle.bounds = bounds_of(a.place, b.place, c.place, clip_);
  // A sum that is not finite would upset the sort by depth.
  if (triangle.bounds.empty() || !std::isfinite(a.place[2] + b.place[2] + c.place[2])) return;
  triangle.translucent = lowest(lowest(a.color, b.color), c.color)[3] < 254.5F;
  (triangle.translucent ? figure.translucent : figure.opaque).push_back(triangle);
}

}  // namespace parlor::media::stage
