#include "screens/home/plugins_screen.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "screens/shell/page.hpp"

namespace parlor::screens {

namespace {

void draw_standing(ui::Ui& ui, Rect box, plugin::Standing standing) {
  const ui::Colors& colors = ui.colors();
  const bool ok = standing == plugin::Standing::ok;
  const bool rejected = standing == plugin::Standing::rejected;
  const Color color = ok ? colors.success : rejected ? colors.warning : colors.muted;
  ui.canvas().box(box, color.faded(0.14F), box.h / 2);
  box = box.inset(10, 0);
  ui::icon(ui, ui::cut_left(box, 14, 5), ok ? "check" : rejected ? "warning" : "clock", color, 14);
  ui::text(ui, box, ok ? "Ready" : rejected ? "Rejected" : "Checking", ui::type::caption, color);
}

void draw_entry(ui::Ui& ui, Rect& area, const plugin::Entry& entry) {
  const ui::Colors& colors = ui.colors();
  const Info& info = entry.info;
  const float reason_width = area.w - 2 * ui::space::medium;
  const float reason_height =
      entry.reason.empty()
          ? 0
          : ui.typesetter().height(entry.reason, ui::type::small, reason_width) + 2;
  const Rect box = ui::cut_top(area, 66 + reason_height, ui::space::small);
  if (!ui.visible(box)) return;
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::medium, 11);
  Rect top = ui::cut_top(inside, 24);
  draw_standing(ui, ui::cut_right(top, 96, ui::space::small), entry.standing);
  const std::string name =
      info.id.empty() ? base::printable(entry.file.filename().string()) : info.name;
  ui::text(
      ui,
      ui::cut_left(top, std::min(ui.typesetter().width(name, ui::type::heading) + 2, top.w), 10),
      name, ui::type::heading);
  if (!info.id.empty()) {
    ui::text(
        ui, top,
        info.author.empty() ? info.version : fmt::format("{} by {}", info.version, info.author),
        ui::type::small, colors.muted);
  }
  ui::text(ui, ui::cut_top(inside, 20, 2), base::printable(entry.file.string()), ui::type::small,
           colors.muted);
  if (!entry.reason.empty())
    ui::paragraph(ui, inside, entry.reason, ui::type::small, colors.warning);
}

}  // namespace

PluginsScreen::PluginsScreen(App& app) : app_(app), unconfined_(plugin::confinement_warning()) {}

void PluginsScreen::draw(ui::Ui& ui) {
  auto [actions, body] = page(app_, ui, "Plugins", 880);
  ui::button_right(ui, actions, {"Check again", "redo"},
                   [this] { app_.catalog().retry_rejected(); });
  ui.scroll(scroll_, body, [&](Rect inside) {
    const float top = inside.y;
    draw_introduction(ui, inside);
    for (const plugin::Entry& entry : app_.catalog().entries()) draw_entry(ui, inside, entry);
    return inside.y - top;
  });
}

void PluginsScreen::draw_introduction(ui::Ui& ui, Rect& area) {
  const ui::Colors& colors = ui.colors();
  const std::string folder = base::printable(platform::find_folders().user_plugins.string());
  ui::paragraph(
      ui, area,
      fmt::format("To add a game, drop its file on this window, or copy it to {}", folder),
      ui::type::body, colors.text);
  const bool confined = unconfined_.empty();
  ui::icon(ui, {area.x, area.y, 18, 18}, confined ? "shield" : "warning",
           confined ? colors.success : colors.warning, 18);
  Rect words{area.x + 26, area.y, area.w - 26, area.h};
  ui::paragraph(
      ui, words,
      confined
          ? "Games are confined: they cannot reach your files, use the network or start programs."
          : unconfined_,
      ui::type::small, confined ? colors.muted : colors.warning, ui::space::medium);
  ui::cut_top(area, words.y - area.y);
}

}  // namespace parlor::screens
