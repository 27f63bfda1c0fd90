#include "screens/game/furniture.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "plugin/words.hpp"

namespace parlor::screens {

void tool_button(ui::Ui& ui, Rect& row, ui::Button spec, Action press) {
  spec.look = ui::Look::icon;
  ui::button(ui, row.w > 0 ? ui::cut_left(row, tool_size, ui::space::hair) : row, spec,
             std::move(press));
}

void Onlooker::draw_tools(ui::Ui& ui, Rect& row) const {
  if (flip) {
    tool_button(ui, row,
                {.id = "flip", .label = tr("Flip board"), .icon = "flip", .enabled = seated}, flip);
  }
  tool_button(
      ui, row,
      {.id = "previous-move", .label = tr("Previous move"), .icon = "back", .enabled = has_earlier},
      [go = step] { go(-1); });
  tool_button(
      ui, row,
      {.id = "next-move", .label = tr("Next move"), .icon = "forward", .enabled = has_later},
      [go = step] { go(1); });
}

ui::KeyTable Onlooker::keys(const Info& game, const ui::KeyTable& commands) const {
  ui::KeyTable table;
  for (const Binding& binding : game.bindings) {
    table.push_back({.does = worded(game, binding.description), .physical = binding.key});
  }
  table.insert(table.end(), commands.begin(), commands.end());
  table.insert(table.end(),
               {{.chords = {{"PageUp"}, {"PageDown"}},
                 .does = tr("Look back through the moves"),
                 .act = [go = step](const Input& key) { go(key.text == "PageUp" ? -1 : 1); },
                 .shown = tr("PgUp PgDn"),
                 .ahead = true},
                {.chords = {ui::ctrl("F")},
                 .does = tr("Flip board"),
                 .act =
                     [turn = flip](auto&) {
                       if (turn) turn();
                     },
                 .held = ui::Held::once,
                 .listed = static_cast<bool>(flip)},
                {.does = tr("Look around the board"), .shown = tr("Shift+Arrows"), .listed = turns},
                {.does = tr("Zoom"), .shown = "+  −", .listed = turns}});
  return table;
}

void draw_placard(ui::Ui& ui, Rect area, const Placard& placard) {
  constexpr float widest = 400;
  constexpr float sign_size = 36;
  constexpr float narrowest_button = 150;
  const float width = std::min(widest, area.w - 2 * ui::space::large);
  const float height = ui.typesetter().height(placard.words, ui::type::body, width) +
                       2 * ui::space::large + ui::space::huge + ui::space::gutter +
                       (placard.way_on ? ui::space::roomy + ui::control_height : 0);
  const Rect box = ui::middle(area, width + 2 * ui::space::large, height);
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::large);
  ui::icon(ui, ui::cut_top(inside, ui::space::huge, ui::space::gutter), placard.icon,
           placard.alarming ? ui.colors().warning : ui.colors().accent, sign_size);
  ui::paragraph(ui, inside, placard.words, ui::centered(ui::type::body), ui.colors().text,
                ui::space::roomy);
  ui.announce("placard", placard.words);
  if (!placard.way_on) return;
  ui::Button button = *placard.way_on;
  button.look = ui::Look::primary;
  button.preferred = true;
  ui::button(
      ui,
      ui::middle(ui::cut_top(inside, ui::control_height),
                 std::max(narrowest_button, ui::button_width(ui, button)), ui::control_height),
      button, placard.go_on);
}

}  // namespace parlor::screens
