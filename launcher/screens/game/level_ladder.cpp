#include "screens/game/level_ladder.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "play/ladder.hpp"
#include "screens/shell/wording.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

constexpr float rung_radius = ui::control_radius - ui::space::hair;

/// A bar that is longer for each level up.
void draw_strength(ui::Ui& ui, Rect box, float share, Color ink) {
  const Rect bar = ui::middle(box, box.w, ui::progress_height);
  ui.canvas().box(bar, ink.faded(0.2F), bar.h / 2);
  ui.canvas().box({bar.x, bar.y, std::max(bar.w * share, bar.h), bar.h}, ink, bar.h / 2);
}

/// Gives what is left of it for words.
Rect add_rung(ui::Ui& ui, Rect box, ui::Element element, ui::Action press, std::string name = {}) {
  const bool chosen = element.state.chosen;
  element.role = ui::Role::option;
  element.parent = "level";
  const ui::Touch touch = ui.add({.element = std::move(element),
                                  .box = box,
                                  .press = std::move(press),
                                  .radius = rung_radius,
                                  .telling = {.name = std::move(name)}});
  if (chosen) ui.canvas().box(box, ui.colors().accent, rung_radius);
  ui::highlight(ui, box, touch, rung_radius);
  return box.inset(ui::space::small, 0);
}

void draw_rung_words(ui::Ui& ui, Rect row, const std::string& name, const std::string& remark,
                     bool chosen) {
  const ui::Colors& colors = ui.colors();
  ui::text(ui, ui::cut_right(row, ui::text_width(ui, remark, ui::type::caption)), remark,
           ui::flush_right(ui::type::caption), chosen ? colors.on_accent : colors.muted);
  ui::text(ui, row, name, ui::type::label, chosen ? colors.on_accent : colors.text);
}

}  // namespace

void draw_ladder(ui::Ui& ui, Rect& area, const Info& info, const profiles::GameRecord& record,
                 const std::string& chosen, const std::function<void(const std::string&)>& choose,
                 const std::optional<OtherRung>& other) {
  constexpr float rung_height = 25;
  constexpr float rim = 3;
  constexpr float bar_width = 36;
  const ui::Colors& colors = ui.colors();
  const std::string suggested = play::suggested_level(info, record);
  const ui::Grid rungs{area.inset(rim), 1, rung_height};
  ui::well(ui, ui::cut_top(area, rungs.height(info.levels.size() + (other ? 1 : 0)) + 2 * rim));
  ui.add({.element = {"level", ui::Role::group, tr("Level")}, .focusable = false});
  for (std::size_t at = 0; at < info.levels.size(); ++at) {
    const Level& level = info.levels[at];
    const bool is_chosen = level.id == chosen;
    Rect row = add_rung(
        ui, rungs[at],
        {.id = "level/" + level.id,
         .label = worded(info, level.name),
         .state = {.chosen = is_chosen}},
        [choose, id = level.id] { choose(id); }, level_name(info, level.id));
    draw_strength(ui, ui::cut_left(row, bar_width, ui::space::snug),
                  static_cast<float>(at + 1) / static_cast<float>(info.levels.size()),
                  is_chosen ? colors.on_accent : colors.accent);
    if (record.against(level.id).wins > 0) {
      ui::icon(ui, ui::cut_right(row, ui::icon_size::tiny, ui::space::tiny), "trophy",
               is_chosen ? colors.on_accent : colors.gold, ui::icon_size::tiny);
    }
    const std::string perfect = level.perfect ? tr("Never loses") : "";
    draw_rung_words(ui, row, level_name(info, level.id),
                    level.id == suggested ? tr("Suggested") : perfect, is_chosen);
  }
  if (!other) return;
  Rect row = add_rung(ui, rungs[info.levels.size()],
                      {.id = "other-engine",
                       .label = other->label,
                       .value = other->shown,
                       .state = {.chosen = other->chosen}},
                      other->press);
  ui::icon(ui, ui::cut_left(row, bar_width, ui::space::snug), "plugin",
           other->chosen ? colors.on_accent : colors.accent, ui::icon_size::small);
  draw_rung_words(ui, row, other->shown, other->remark, other->chosen);
}

}  // namespace parlor::screens
