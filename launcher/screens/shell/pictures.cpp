#include "screens/shell/pictures.hpp"

#include <cmath>
#include <utility>

#include <parlor/text.hpp>

#include "base/language.hpp"
#include "media/images/gallery.hpp"
#include "plugin/moves.hpp"
#include "plugin/words.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {

namespace {

struct Drawn {
  std::shared_ptr<const Frame> frame;
  std::shared_ptr<const media::Artwork> artwork;
  std::vector<media::ImageFault> faults;
  std::vector<std::string> opening;
};

std::vector<std::string> shown_opening(plugin::Game& game, plugin::Line line) {
  constexpr std::size_t most_plies = 120;
  line.moves.resize(std::min(line.moves.size(), most_plies));
  std::vector<std::string> names;
  if (const auto replay = game.replay(line, {})) {
    for (const plugin::Ply& ply : replay->plies)
      names.push_back(plugin::move_name(game.info(), ply));
  }
  return names;
}

/// Takes all that the frame needs, so that the game's host can end. A game that fails has no
/// picture; the player is told why if they open it.
Drawn draw_diagram(plugin::Catalog& catalog, const std::string& id, const Diagram& diagram,
                   const plugin::Line& chosen, bool with_opening, const View& view, float scale,
                   const std::stop_token& stop) try {
  const auto opened = catalog.open(id, stop);
  if (!opened) return {};
  plugin::Game& game = **opened;
  const auto line = chosen == plugin::Line{} ? plugin::line_of(game, diagram) : chosen;
  if (!line) return {};
  const auto frame = std::make_shared<const Frame>(game.draw(*line, view));
  std::map<std::string, std::string> images;
  for (const Shape& shape : frame->shapes) {
    if (shape.form == Form::image && !images.contains(shape.text))
      images[shape.text] = game.asset(shape.text);
  }
  media::Artwork artwork{.image = [images](const std::string& name) { return images.at(name); }};
  if (!frame->stage.models.empty()) artwork.meshes = game.meshes();
  auto faults = media::decode_ahead(artwork, *frame, scale, stop);
  return {frame, std::make_shared<const media::Artwork>(std::move(artwork)), std::move(faults),
          with_opening ? shown_opening(game, chosen) : std::vector<std::string>{}};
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
  show(ui, area, slot, game, diagram, {}, Seat::first);
}

void Pictures::draw_chosen(ui::Ui& ui, Rect area, const plugin::Entry& game,
                           const plugin::Line& line, Seat near) {
  show(ui, area, slots_[game.info.id], game, {}, line, near);
}

const std::vector<std::string>& Pictures::draw_with_opening(ui::Ui& ui, Rect area,
                                                            const plugin::Entry& game,
                                                            const plugin::Line& line) {
  Slot& slot = slots_[game.info.id];
  show(ui, area, slot, game, {}, line, Seat::first, true);
  return slot.opening;
}

void Pictures::show(ui::Ui& ui, Rect area, Slot& slot, const plugin::Entry& game,
                    const Diagram& diagram, const plugin::Line& line, Seat near,
                    bool with_opening) {
  if (!ui.visible(area)) return;
  const View view{.width = std::floor(area.w),
                  .height = std::floor(area.h),
                  .palette = ui.colors(),
                  .seat = near,
                  .interactive = false,
                  .diagram = true,
                  .pointed = diagram.pointed};
  const Wish wish{game.revision, view,         ui.window().scale(),
                  line,          with_opening, base::spoken_language()->tag()};
  const bool current = slot.wish == wish;
  if (!current && !slot.waiting) fetch(slot, game, diagram, wish);
  if (slot.frame) {
    const View& drawn = slot.wish.view;
    ui.show(slot.frame, ui::middle(area, drawn.width, drawn.height), slot.artwork);
  } else if (current) {
    draw_no_picture(ui, area);
  }
}

void Pictures::fetch(Slot& slot, const plugin::Entry& game, const Diagram& diagram,
                     const Wish& wish) {
  slot.waiting = true;
  const std::size_t lane = queued_[1] < queued_[0] ? 1 : 0;
  ++queued_[lane];
  workers_[lane].run([this, &catalog = catalog_, &slot, lane, id = game.info.id,
                      name = plugin::game_name(game.info), diagram, wish](const base::Job& job) {
    Drawn drawn = draw_diagram(catalog, id, diagram, wish.line, wish.with_opening, wish.view,
                               wish.scale, job.stop());
    job.post([this, &slot, lane, name, wish, drawn = std::move(drawn)] {
      --queued_[lane];
      slot = {wish, drawn.frame, drawn.artwork, drawn.opening};
      notices_.tell(drawn.faults, name);
    });
  });
}

}  // namespace parlor::screens
