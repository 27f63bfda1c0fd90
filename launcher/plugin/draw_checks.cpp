// The checks of draw lists and meshes: after them, a renderer can trust every number and index.
#include <algorithm>

#include "base/message.hpp"
#include "plugin/checks.hpp"

namespace parlor::plugin {
namespace {

void check_coordinate(float value) {
  check_range(value, -most::coordinate, most::coordinate, Measured::coordinate);
}

void check_coordinates(std::span<const float> values) {
  for (const float value : values) check_coordinate(value);
}

void check_box(const Rect& box) { check_coordinates(std::array{box.x, box.y, box.w, box.h}); }

void check_shape(const Shape& shape) {
  if (shape.form > Form::stage) throw Failure(tr("it gave an unknown form of shape"));
  if (shape.paint.shading > Shading::radial) throw Failure(tr("it gave an unknown shading"));
  if (shape.style.weight > Weight::bold) throw Failure(tr("it gave an unknown weight of text"));
  if (shape.style.align > Align::right) throw Failure(tr("it gave an unknown alignment of text"));
  check_box(shape.box);
  check_range(shape.paint.stroke, 0, most::coordinate, Measured::stroke);
  check_range(shape.paint.blur, 0, most::blur, Measured::blur);
  check_range(shape.radius, 0, most::coordinate, Measured::radius);
  check_range(shape.hole, 0, most::coordinate, Measured::hole);
  check_range(shape.rotation, -most::coordinate, most::coordinate, Measured::rotation);
  check_range(shape.style.size, 0, most::text_size, Measured::text_size);
  check_text(shape.text, most::sentence, Written::shape_text);
  for (const Point point : shape.points) check_coordinates(std::array{point.x, point.y});
}

void check_shapes(const std::vector<Shape>& shapes) {
  check_count(shapes.size(), most::shapes, Counted::shapes);
  std::size_t points = 0;
  std::size_t lettering = 0;
  for (const Shape& shape : shapes) {
    check_count(points += shape.points.size(), most::points, Counted::points);
    check_count(lettering += shape.text.size(), most::lettering, Counted::text_bytes);
    check_shape(shape);
  }
}

void check_targets(const std::vector<Target>& targets) {
  check_count(targets.size(), most::targets, Counted::targets);
  for (const Target& target : targets) {
    if (target.id.empty()) throw Failure(tr("it gave a target without an id"));
    check_text(target.id, most::word, Written::target_id);
    check_text(target.label, most::word, Written::target_label);
    check_box(target.box);
  }
}

void check_sounds(const std::vector<Sound>& sounds) {
  check_count(sounds.size(), most::sounds, Counted::sounds);
  for (const Sound& sound : sounds) {
    if (sound.cue > Cue::prize) throw Failure(tr("it gave an unknown sound"));
    check_range(sound.time, 0, settled, Measured::sound_time);
    check_range(sound.volume, 0, 1, Measured::volume);
  }
}

void check_clips(const std::vector<Clip>& clips) {
  check_count(clips.size(), most::sounds, Counted::sounds);
  for (const Clip& clip : clips) {
    check_text(clip.name, most::word, Written::name);
    check_range(clip.time, 0, settled, Measured::sound_time);
    check_range(clip.volume, 0, 1, Measured::volume);
  }
}

void check_buttons(const std::vector<GameButton>& buttons) {
  check_count(buttons.size(), most::buttons, Counted::buttons);
  for (const GameButton& button : buttons) {
    check_text(button.id, most::word, Written::target_id);
    check_text(button.label, most::word, Written::target_label);
  }
}

void check_model(const Model& model, std::span<const MeshSize> meshes) {
  if (model.mesh >= meshes.size()) {
    throw Failure(tr("it placed mesh {number}, which it does not have", arg<"number">(model.mesh)));
  }
  if (model.bones.size() < meshes[model.mesh].bones) {
    throw Failure(tr("it placed mesh {number} with too few bones", arg<"number">(model.mesh)));
  }
  check_count(model.bones.size(), most::bones, Counted::bones);
  for (const Matrix& bone : model.bones) check_coordinates(bone);
  check_range(model.gloss, 0, 1, Measured::gloss);
  check_range(model.glow, 0, 1, Measured::glow);
}

void check_stage(const Stage& stage, std::span<const MeshSize> meshes) {
  check_coordinates(stage.projection);
  check_coordinates(stage.eye);
  check_coordinates(stage.light);
  check_coordinate(stage.floor);
  check_range(stage.ambient, 0, 1, Measured::ambient_light);
  check_count(stage.models.size(), most::models, Counted::models);
  MeshSize total;
  for (const Model& model : stage.models) {
    check_model(model, meshes);
    check_count(total.vertices += meshes[model.mesh].vertices, most::vertices, Counted::vertices);
    check_count(total.triangles += meshes[model.mesh].triangles, most::triangles,
                Counted::triangles);
  }
}

MeshSize check_mesh(const Mesh& mesh) {
  MeshSize size{mesh.vertices.size(), mesh.indices.size() / 3, 1};
  if (mesh.indices.size() % 3 != 0) throw Failure(tr("it gave a mesh with a part of a triangle"));
  if (std::ranges::any_of(mesh.indices, [&](std::size_t at) { return at >= size.vertices; })) {
    throw Failure(tr("it gave a mesh whose index is beyond its vertices"));
  }
  for (const Vertex& vertex : mesh.vertices) {
    check_coordinates(vertex.position);
    check_coordinates(vertex.normal);
    check_range(vertex.blend, 0, 1, Measured::bone_blend);
    size.bones = std::max<std::size_t>(size.bones, std::ranges::max(vertex.bones) + 1);
  }
  check_count(size.bones, most::bones, Counted::bones);
  return size;
}

}  // namespace

void check(const Frame& frame, std::span<const MeshSize> meshes) {
  constexpr std::size_t most_stages = 4;
  check_shapes(frame.shapes);
  check_count(std::ranges::count(frame.shapes, Form::stage, &Shape::form), most_stages,
              Counted::stages);
  check_targets(frame.targets);
  check_sounds(frame.sounds);
  check_clips(frame.clips);
  check_buttons(frame.buttons);
  check_stage(frame.stage, meshes);
}

std::vector<MeshSize> check(const std::vector<Mesh>& meshes) {
  check_count(meshes.size(), most::meshes, Counted::meshes);
  std::vector<MeshSize> sizes;
  MeshSize total;
  for (const Mesh& mesh : meshes) {
    sizes.push_back(check_mesh(mesh));
    check_count(total.vertices += sizes.back().vertices, most::vertices, Counted::vertices);
    check_count(total.triangles += sizes.back().triangles, most::triangles, Counted::triangles);
  }
  return sizes;
}

}  // namespace parlor::plugin
