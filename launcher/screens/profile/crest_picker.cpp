#include "screens/profile/crest_picker.hpp"

#include "base/message.hpp"
#include "screens/shell/crest.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

constexpr float crest_option_size = 38;

/// Each option shows the whole crest that it would give.
void draw_crest_option(ui::Ui& ui, Rect& row, ui::Element element,
                       const profiles::ProfileInfo& would_be,
                       const std::function<void(const profiles::Crest&)>& choose) {
  const Rect box = ui::cut_left(row, crest_option_size, ui::space::hair);
  const bool chosen = element.state.chosen;
  const std::string label = element.label;
  element.role = ui::Role::option;
  const ui::Touch touch = ui.add({.element = std::move(element),
                                  .box = box,
                                  .press = [choose, crest = would_be.crest] { choose(crest); },
                                  .radius = box.h / 2});
  if (chosen) {
    ui.canvas().ellipse(box.inset(ui::stroke::thin), outline(ui.colors().text, ui::stroke::bold));
  }
  ui::highlight(ui, box, touch, box.h / 2);
  draw_crest(ui, box.inset(ui::space::tiny), would_be);
  if (touch.hovered || touch.keyboard) ui.tooltip(box, label);
}

}  // namespace

void draw_crest_picker(ui::Ui& ui, Rect& area, const profiles::ProfileInfo& who,
                       const std::function<void(const profiles::Crest&)>& choose) {
  constexpr float height =
      ui::line::caption + ui::space::tiny + crest_option_size + 2 * ui::space::gutter;
  const Rect box = ui::cut_top(area, height, ui::space::medium);
  ui::card(ui, box);
  const ui::Grid halves =
      ui::columns(box.inset(ui::space::medium, ui::space::gutter), 2, ui::space::medium);

  Rect row = halves[0];
  ui::caption(ui, row, tr("Your colour"));
  for (const Swatch& colour : crest_colours()) {
    profiles::ProfileInfo would_be = who;
    would_be.crest.colour = colour.id;
    const bool chosen = colour.id == crest_colour_of(who);
    draw_crest_option(ui, row,
                      {.id = "colour/" + colour.id, .label = colour.name, .state{.chosen = chosen}},
                      would_be, choose);
  }
  row = halves[1];
  ui::caption(ui, row, tr("Your emblem"));
  for (const Choice& emblem : crest_emblems()) {
    profiles::ProfileInfo would_be = who;
    would_be.crest.emblem = emblem.id;
    const bool chosen = emblem.id == who.crest.emblem;
    draw_crest_option(ui, row,
                      {.id = "emblem/" + emblem.id, .label = emblem.name, .state{.chosen = chosen}},
                      would_be, choose);
  }
}

}  // namespace parlor::screens
