#include "play/artist.hpp"

#include <utility>

#include "base/message.hpp"

namespace parlor::play {

Drawing Artist::draw(plugin::Game& game, const plugin::Line& line, const View& view) {
  constexpr std::size_t most_image_bytes = 64 << 20;
  constexpr std::size_t least_bytes_counted = 4 << 10;
  Drawing drawing{std::make_shared<const Frame>(game.draw(line, view))};
  if (!drawing.frame->stage.models.empty() && !std::exchange(has_meshes_, true)) {
    drawing.meshes = game.meshes();
  }
  for (const Shape& shape : drawing.frame->shapes) {
    if (shape.form != Form::image || !images_.insert(shape.text).second) continue;
    const std::string& file = drawing.images[shape.text] = game.asset(shape.text);
    image_bytes_ += least_bytes_counted + shape.text.size() + file.size();
    if (image_bytes_ > most_image_bytes) {
      throw plugin::Failure(tr("its images take more than 64 MB in all"));
    }
  }
  return drawing;
}

}  // namespace parlor::play
