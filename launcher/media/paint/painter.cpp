// Turns layers into pixels, painting only where they differ from the last ones.
#include "media/paint/painter.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "media/images/gallery.hpp"
#include "media/paint/damage.hpp"
#include "media/paint/draft.hpp"
#include "media/paint/shapes.hpp"
#include "media/paint/stretch.hpp"
#include "media/stage/stage.hpp"
#include "media/text/fonts.hpp"

namespace parlor::media {

namespace {

/// Whether nothing under the mark shows in `region`. It knows only of plain boxes.
bool hides(const Mark& mark, Region region) {
  const Shape& shape = mark.shape;
  const Paint& paint = shape.paint;
  const bool solid = paint.color.a == 255 && paint.stroke == 0 && paint.blur == 0 &&
                     (paint.shading == Shading::flat || paint.end_color.a == 255);
  if (shape.form != Form::box || shape.rotation != 0 || !solid) return false;
  const Region inside = Region::nearest(shape.box.inset(shape.radius + 2));
  return region.overlap(inside).overlap(mark.bounds) == region;
}

}  // namespace

struct Painter::Tools {
  /// The renderer of one mark's stage.
  struct Staged {
    Mark mark;
    StageRenderer renderer;
  };

  Gallery gallery;
  std::vector<Staged> stages;  ///< In the order of the marks.
  Tiles drafted;               ///< Where the target is not yet sharp.
  StageDraft draft;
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
  auto damage = continues ? damage_between(marks_, marks) : std::vector{target.bounds()};
  target_ = target;
  background_ = background;
  marks_ = std::move(marks);
  images.drop_unused();
  Work work = plan(std::move(damage), continues);
  if (!work.rough.empty()) paint_draft(work);
  for (const Region region : work.sharp) repaint(target_, region, marks_, 1);
  work.sharp.insert(work.sharp.end(), work.rough.begin(), work.rough.end());
  return work.sharp;
}

/// Brings the stages up to date, and adds what has changed on them to the damage of the marks.
Painter::Work Painter::plan(std::vector<Region> damage, bool continues) {
  auto staged = marks_ | std::views::filter([](const Mark& mark) { return mark.stage != nullptr; });
  int reduction = 1;
  for (const Mark& mark : staged)
    reduction = std::max(reduction, StageDraft::reduction_for(mark.bounds));
  const bool drafts = continues && reduction > 1 && std::ranges::any_of(staged, &Mark::moving);

  Tiles changed(target_.bounds(), reduction);
  tools_->stages.resize(static_cast<std::size_t>(std::ranges::distance(staged)));
  std::size_t count = 0;
  for (Mark& mark : staged) {
    mark.stage_number = count++;
    auto& [earlier, renderer] = tools_->stages[mark.stage_number];
    if (std::exchange(earlier, mark) != mark) {
      renderer.forget();
      changed.add(mark.bounds);
    }
    const auto change =
        renderer.set(*mark.stage, mark.artwork->meshes, mark.shape.box, mark.bounds, changed);
    if (!drafts) continue;
    // Flat shapes that move with the camera belong to the motion. Otherwise only the models on a
    // large one are too dear to paint sharp, and words are spared.
    for (const Region region : damage) {
      if (change == StageRenderer::Change::view) {
        changed.add(region.overlap(mark.bounds));
      } else if (region.area() > mark.bounds.area() / 32) {
        renderer.add_occupied(region, changed);
      }
    }
  }

  if (drafts) {
    const std::vector<Region> rough = changed.regions();
    for (const Region region : rough) tools_->drafted.add(region);
    return {without(std::move(damage), rough), rough, reduction};
  }
  for (const Region region : tools_->drafted.regions()) changed.add(region);
  tools_->drafted = Tiles(target_.bounds());
  tools_->draft = {};
  const std::vector<Region> more = without(changed.regions(), damage);
  damage.insert(damage.end(), more.begin(), more.end());
  return {damage};
}

void Painter::paint_draft(const Work& work) {
  const auto above = std::find_if(marks_.rbegin(), marks_.rend(), [](const Mark& mark) {
                       return mark.stage != nullptr;
                     }).base();
  std::vector<Mark> small;
  for (const Mark& mark : std::span(marks_.begin(), above)) {
    const auto reached = [&](Region region) { return region.touches(mark.bounds); };
    if (mark.stage || std::ranges::any_of(work.rough, reached)) {
      small.push_back(reduced(mark, work.reduction));
    }
  }
  const Pixels draft = tools_->draft.begin(target_, work.rough, work.reduction);
  for (const Region region : work.rough) {
    repaint(draft, region.reduced(work.reduction), small, work.reduction);
  }
  for (const Region region : work.rough) {
    tools_->draft.enlarge(target_, region);
    draw(target_, region, {above, marks_.end()}, 1);
  }
}

void Painter::repaint(Pixels target, Region region, std::span<const Mark> marks, int reduction) {
  const auto cover = std::find_if(marks.rbegin(), marks.rend(),
                                  [&](const Mark& mark) { return hides(mark, region); });
  if (cover != marks.rend())
    return draw(target, region, {cover.base() - 1, marks.end()}, reduction);
  for (int y = region.top; y < region.bottom; ++y) {
    std::fill_n(target.row(y) + region.left, region.width(), opaque_bits | pixel_of(background_));
  }
  draw(target, region, marks, reduction);
}

void Painter::draw(Pixels target, Region region, std::span<const Mark> marks, int reduction) {
  for (const Mark& mark : marks) {
    const Region clip = mark.bounds.overlap(region);
    if (clip.empty()) continue;
    const Shape& shape = mark.shape;
    switch (shape.form) {
      case Form::text:
        typesetter_.fonts().draw(target, clip, shape.text, {shape.box.x, shape.box.y}, shape.style,
                                 shape.paint.color);
        break;
      case Form::image:
        if (mark.picture) stretch(target, clip, *mark.picture, shape.box, shape.paint.color);
        break;
      case Form::stage:
        tools_->stages[mark.stage_number].renderer.draw(target, clip, reduction);
        break;
      default: draw_shape(target, clip, shape);
    }
  }
}

Picture paint_picture(Point size, float scale, Color background, std::span<const Layer> layers) {
  const Region native = Region::nearest({0, 0, size.x * scale, size.y * scale});
  Picture picture(native.width(), native.height());
  Painter().paint(picture.pixels(), scale, background, layers);
  return picture;
}

}  // namespace parlor::media
