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

}  // namespace

void draw_ladder(ui::Ui& ui, Rect& area, const Info& info, const profiles::GameRecord& record,
                 const std::string& chosen, const std::function<void(const std::string&)>& choose) {
  constexpr float rung_height = 25;
  constexpr float rim = 3;
  constexpr float bar_width = 36;
  const ui::Colors& colors = ui.colors();
  const std::string suggested = play::suggested_level(info, record);
  const ui::Grid rungs{area.inset(rim), 1, rung_height};
  ui::well(ui, ui::cut_top(area, rungs.height(info.levels.size()) + 2 * rim));
  ui.add({.element = {"level", ui::Role::group, tr("Level")}, .focusable = false});
  for (std::size_t at = 0; at < info.levels.size(); ++at) {
    const Level& level = info.levels[at];
    const bool is_chosen = level.id == chosen;
    const ui::Touch touch = ui.add({.element = {.id = "level/" + level.id,
                                                .role = ui::Role::option,
                                                .label = level.name,
                                                .state = {.chosen = is_chosen},
                                                .parent = "level"},
                                    .box = rungs[at],
                                    .press = [choose, id = level.id] { choose(id); },
                                    .radius = rung_radius});
    if (is_chosen) ui.canvas().box(rungs[at], colors.accent, rung_radius);
    ui::highlight(ui, rungs[at], touch, rung_radius);
    const Color soft = is_chosen ? colors.on_accent : colors.muted;
    Rect row = rungs[at].inset(ui::space::small, 0);
    draw_strength(ui, ui::cut_left(row, bar_width, ui::space::snug),
                  static_cast<float>(at + 1) / static_cast<float>(info.levels.size()),
                  is_chosen ? colors.on_accent : colors.accent);
    if (record.against(level.id).wins > 0) {
      ui::icon(ui, ui::cut_right(row, ui::icon_size::tiny, ui::space::tiny), "trophy",
               is_chosen ? soft : colors.gold, ui::icon_size::tiny);
    }
    const std::string perfect = level.perfect ? tr("Never loses") : "";
    const std::string remark = level.id == suggested ? tr("Suggested") : perfect;
    ui::text(ui, ui::cut_right(row, ui::text_width(ui, remark, ui::type::caption)), remark,
             ui::flush_right(ui::type::caption), soft);
    ui::text(ui, row, level_name(info, level.id), ui::type::label,
             is_chosen ? colors.on_accent : colors.text);
  }
}

}  // namespace parlor::screens
