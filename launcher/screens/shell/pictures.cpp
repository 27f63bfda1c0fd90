#include "screens/shell/pictures.hpp"

#include <cmath>
#include <utility>

#include <parlor/text.hpp>

#include "plugin/moves.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {

namespace {

struct Drawn {
  std::shared_ptr<const Frame> frame;
  std::shared_ptr<const media::Artwork> artwork;
};

/// Takes all that the frame needs, so that the game's host can end. A game that fails has no
/// picture; the player is told why if they open it.
Drawn draw_diagram(plugin::Catalog& catalog, const std::string& id, const Diagram& diagram,
                   const plugin::Line& chosen, const View& view) try {
  const auto opened = catalog.open(id);
  if (!opened) return {};
  plugin::Game& game = **opened;
  const auto line = chosen == plugin::Line{} ? plugin::line_of(game, diagram) : chosen;
  if (!line) return {};
  const auto frame = std::make_shared<const Frame>(game.draw(*line, view));
  std::map<std::string, std::string> images;
  for (const Shape& shape : frame->shapes) {
    if (shape.form == Form::image && !images.contains(shape.text))
      images[shape.text] = game.image(shape.text);
  }
  media::Artwork artwork{.image = [images](const std::string& name) { return images.at(name); }};
  if (!frame->stage.models.empty()) artwork.meshes = game.meshes();
  return {frame, std::make_shared<const media::Artwork>(std::move(artwork))};
} catch (const plugin::Failure&) {
  return {};
}

}  // namespace

void draw_no_picture(ui::Ui& ui, Rect area) {
  constexpr float size = 48;
  ui::icon(ui, area, "plugin", ui.colors().muted.faded(0.5F), size);
}

void Pictures::draw(ui::Ui& ui, Rect area, const plugin::Entry& game, const Diagram& diagram) {
  Slot& slot = slots_[join({game.info.id, diagram.position, diagram.moves, diagram.pointed}, "\n")];
  show(ui, area, slot, game, diagram, {});
}

void Pictures::draw_chosen(ui::Ui& ui, Rect area, const plugin::Entry& game,
                           const plugin::Line& line) {
  show(ui, area, slots_[game.info.id], game, {}, line);
}

void Pictures::show(ui::Ui& ui, Rect area, Slot& slot, const plugin::Entry& game,
                    const Diagram& diagram, const plugin::Line& line) {
  if (!ui.visible(area)) return;
  const View view{.width = std::floor(area.w),
                  .height = std::floor(area.h),
                  .palette = ui.colors(),
                  .interactive = false,
                  .diagram = true,
                  .pointed = diagram.pointed};
  const bool current = slot.revision == game.revision && slot.view == view && slot.line == line;
  if (!current && !slot.waiting) fetch(slot, game, diagram, line, view);
  if (slot.frame) {
    ui.show(slot.frame, ui::middle(area, slot.view.width, slot.view.height), slot.artwork);
  } else if (current) {
    draw_no_picture(ui, area);
  }
}

void Pictures::fetch(Slot& slot, const plugin::Entry& game, const Diagram& diagram,
                     const plugin::Line& line, const View& view) {
  slot.waiting = true;
  const std::size_t lane = queued_[1] < queued_[0] ? 1 : 0;
  ++queued_[lane];
  workers_[lane].run([this, &catalog = catalog_, &slot, lane, id = game.info.id,
                      revision = game.revision, diagram, line, view](const base::Job& job) {
    job.post([this, &slot, lane, revision, view, line,
              drawn = draw_diagram(catalog, id, diagram, line, view)] {
      --queued_[lane];
      slot = {revision, view, drawn.frame, drawn.artwork, line};
    });
  });
}

}  // namespace parlor::screens
