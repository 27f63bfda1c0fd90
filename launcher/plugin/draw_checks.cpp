// The checks of draw lists and meshes: after them, a renderer can trust every number and index.
#include <algorithm>

#include <fmt/core.h>

#include "plugin/checks.hpp"

namespace parlor::plugin {
namespace {

void check_coordinate(float value) {
  check_range(value, -most::coordinate, most::coordinate, "a coordinate");
}

void check_coordinates(std::span<const float> values) {
  for (const float value : values) check_coordinate(value);
}

void check_box(const Rect& box) { check_coordinates(std::array{box.x, box.y, box.w, box.h}); }

template <class Enum>
void check_known(Enum value, Enum last, std::string_view what) {
  if (value > last) throw Failure(fmt::format("it gave an unknown {}", what));
}

void check_shape(const Shape& shape) {
  check_known(shape.form, Form::stage, "form of shape");
  check_known(shape.paint.shading, Shading::radial, "shading");
  check_known(shape.style.weight, Weight::bold, "weight of text");
  check_known(shape.style.align, Align::right, "alignment of text");
  check_box(shape.box);
  check_range(shape.paint.stroke, 0, most::coordinate, "a stroke");
  check_range(shape.paint.blur, 0, most::blur, "a blur");
  check_range(shape.radius, 0, most::coordinate, "a radius");
  check_range(shape.hole, 0, most::coordinate, "a hole");
  check_range(shape.rotation, -most::coordinate, most::coordinate, "a rotation");
  check_range(shape.style.size, 0, most::text_size, "a text size");
  check_text(shape.text, most::sentence, "a text");
  for (const Point point : shape.points) check_coordinates(std::array{point.x, point.y});
}

void check_shapes(const std::vector<Shape>& shapes) {
  check_count(shapes.size(), most::shapes, "shapes");
  std::size_t points = 0;
  std::size_t lettering = 0;
  for (const Shape& shape : shapes) {
    check_count(points += shape.points.size(), most::points, "points");
    check_count(lettering += shape.text.size(), most::lettering, "bytes of text");
    check_shape(shape);
  }
}

void check_targets(const std::vector<Target>& targets) {
  check_count(targets.size(), most::targets, "targets");
  for (const Target& target : targets) {
    if (target.id.empty()) throw Failure("it gave a target without an id");
    check_text(target.id, most::word, "a target's id");
    check_text(target.label, most::word, "a target's label");
    check_box(target.box);
  }
}

void check_sounds(const std::vector<Sound>& sounds) {
  check_count(sounds.size(), most::sounds, "sounds");
  for (const Sound& sound : sounds) {
    check_known(sound.cue, Cue::prize, "sound");
    check_range(sound.time, 0, settled, "a sound's time");
    check_range(sound.volume, 0, 1, "a volume");
  }
}

void check_model(const Model& model, std::span<const MeshSize> meshes) {
  if (model.mesh >= meshes.size()) {
    throw Failure(fmt::format("it placed mesh {}, which it does not have", model.mesh));
  }
  if (model.bones.size() < meshes[model.mesh].bones) {
    throw Failure(fmt::format("it placed mesh {} with too few bones", model.mesh));
  }
  check_count(model.bones.size(), most::bones, "bones");
  for (const Matrix& bone : model.bones) check_coordinates(bone);
  check_range(model.gloss, 0, 1, "a gloss");
  check_range(model.glow, 0, 1, "a glow");
}

void check_stage(const Stage& stage, std::span<const MeshSize> meshes) {
  check_coordinates(stage.projection);
  check_coordinates(stage.eye);
  check_coordinates(stage.light);
  check_coordinate(stage.floor);
  check_range(stage.ambient, 0, 1, "an ambient light");
  check_count(stage.models.size(), most::models, "models");
  MeshSize total;
  for (const Model& model : stage.models) {
    check_model(model, meshes);
    check_count(total.vertices += meshes[model.mesh].vertices, most::vertices, "vertices");
    check_count(total.triangles += meshes[model.mesh].triangles, most::triangles, "triangles");
  }
}

MeshSize check_mesh(const Mesh& mesh) {
  MeshSize size{mesh.vertices.size(), mesh.indices.size() / 3, 1};
  if (mesh.indices.size() % 3 != 0) throw Failure("it gave a mesh with a part of a triangle");
  if (std::ranges::any_of(mesh.indices, [&](std::size_t at) { return at >= size.vertices; })) {
    throw Failure("it gave a mesh whose index is beyond its vertices");
  }
  for (const Vertex& vertex : mesh.vertices) {
    check_coordinates(vertex.position);
    check_coordinates(vertex.normal);
    check_range(vertex.blend, 0, 1, "a blend of bones");
    size.bones = std::max<std::size_t>(size.bones, std::ranges::max(vertex.bones) + 1);
  }
  check_count(size.bones, most::bones, "bones");
  return size;
}

}  // namespace

void check(const Frame& frame, std::span<const MeshSize> meshes) {
  constexpr std::size_t most_stages = 4;
  check_shapes(frame.shapes);
  check_count(std::ranges::count(frame.shapes, Form::stage, &Shape::form), most_stages, "stages");
  check_targets(frame.targets);
  check_sounds(frame.sounds);
  check_stage(frame.stage, meshes);
}

std::vector<MeshSize> check(const std::vector<Mesh>& meshes) {
  check_count(meshes.size(), most::meshes, "meshes");
  std::vector<MeshSize> sizes;
  MeshSize total;
  for (const Mesh& mesh : meshes) {
    sizes.push_back(check_mesh(mesh));
    check_count(total.vertices += sizes.back().vertices, most::vertices, "vertices");
    check_count(total.triangles += sizes.back().triangles, most::triangles, "triangles");
  }
  return sizes;
}

}  // namespace parlor::plugin
