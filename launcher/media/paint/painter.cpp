// Turns layers into pixels, painting only where they differ from the last ones.
#include "media/paint/painter.hpp"

#include <algorithm>
#include <utility>

#include "media/images/gallery.hpp"
#include "media/paint/damage.hpp"
#include "media/paint/shapes.hpp"
#include "media/paint/stretch.hpp"
#include "media/stage/stage.hpp"
#include "media/text/fonts.hpp"

namespace parlor::media {

struct Painter::Tools {
  Gallery gallery;
  StageRenderer stage;
};

Painter::Painter(KeyLabels key_labels)
    : key_labels_(std::move(key_labels)), tools_(std::make_unique<Tools>()) {}
Painter::~Painter() = default;

std::vector<Region> Painter::paint(Pixels target, float scale, Color background,
                                   std::span<const Layer> layers, Gallery* gallery) {
  Gallery& images = gallery != nullptr ? *gallery : tools_->gallery;
  auto marks = marks_of(layers, {target.bounds(), scale, typesetter_, key_labels_});
  images.furnish(marks);
  const bool continues = target == target_ && background == background_;
  auto regions = continues ? damage_between(marks_, marks) : std::vector{target.bounds()};
  target_ = target;
  background_ = background;
  marks_ = std::move(marks);
  images.drop_unused();
  for (const Region region : regions) repaint(region);
  return regions;
}

void Painter::repaint(Region region) {
  for (int y = region.top; y < region.bottom; ++y) {
    std::fill_n(target_.row(y) + region.left, region.width(), opaque_bits | pixel_of(background_));
  }
  for (const Mark& mark : marks_) {
    if (const Region clip = mark.bounds.overlap(region); !clip.empty()) draw(mark, clip);
  }
}

void Painter::draw(const Mark& mark, Region clip) {
  const Shape& shape = mark.shape;
  switch (shape.form) {
    case Form::text:
      typesetter_.fonts().draw(target_, clip, shape.text, {shape.box.x, shape.box.y}, shape.style,
                               shape.paint.color);
      break;
    case Form::image:
      if (mark.picture) stretch(target_, clip, *mark.picture, shape.box, shape.paint.color);
      break;
    case Form::stage:
      tools_->stage.draw(target_, clip, shape.box, *mark.stage, mark.artwork->meshes);
      break;
    default: draw_shape(target_, clip, shape);
  }
}

Picture paint_picture(Point size, float scale, Color background, std::span<const Layer> layers) {
  const Region native = Region::nearest({0, 0, size.x * scale, size.y * scale});
  Picture picture(native.width(), native.height());
  Painter().paint(picture.pixels(), scale, background, layers);
  return picture;
}

}  // namespace parlor::media
