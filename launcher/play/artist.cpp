#include "play/artist.hpp"

#include <utility>

#include "base/message.hpp"

namespace parlor::play {

Drawing Artist::draw(plugin::Game& game, const plugin::Line& line, const View& view) {
  Drawing drawing{std::make_shared<const Frame>(game.draw(line, view))};
  if (!drawing.frame->stage.models.empty() && !std::exchange(has_meshes_, true)) {
    drawing.meshes = game.meshes();
  }
  for (const Shape& shape : drawing.frame->shapes) {
    if (shape.form != Form::image || !images_.insert(shape.text).second) continue;
    drawing.images[shape.text] = fetch(game, shape.text);
  }
  if (!std::exchange(has_sounds_, true)) {
    for (const auto& name : game.info().traits.sounds) drawing.sounds[name] = fetch(game, name);
  }
  return drawing;
}

std::string Artist::fetch(plugin::Game& game, const std::string& name) {
  constexpr std::size_t most_bytes = 64 << 20;
  constexpr std::size_t least_bytes_counted = 4 << 10;
  std::string file = game.asset(name);
  bytes_ += least_bytes_counted + name.size() + file.size();
  if (bytes_ <= most_bytes) return file;
  throw plugin::Failure(game.info().traits.sounds.empty()
                            ? tr("its images take more than 64 MB in all")
                            : tr("its images and sounds take more than 64 MB in all"));
}

}  // namespace parlor::play
