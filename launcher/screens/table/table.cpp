#include "screens/table/table.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace parlor::screens {

Table lay_table(Navigator& navigator, ui::Ui& ui, const std::string& title) {
  constexpr float panel_width = 312;
  constexpr float narrowest_exit = 56;
  constexpr float two_tools = 2 * ui::control_height;
  constexpr TextStyle title_style{20, Weight::bold, Align::left};
  constexpr float plate_height = 36;
  constexpr float tall_window = 640;
  constexpr float tall_board = 580;
  constexpr float high_banner = 56;
  constexpr float low_banner = 46;

  ui.set_title(title);
  Rect area = ui.bounds();
  const Rect side = ui::cut_right(area, panel_width);
  ui.canvas().box(side, ui.colors().surface);
  ui.canvas().box({side.x, side.y, ui::stroke::thin, side.h}, ui.colors().border);

  Table table{.panel = side.inset(ui::space::medium, ui::space::gutter)};
  table.tools = ui::cut_top(table.panel, ui::control_height, ui::space::snug);
  const std::string exit = tr("Exit");
  const float exit_width =
      std::max(narrowest_exit, ui::text_width(ui, exit, ui::type::label) + ui::space::gutter);
  ui::button(ui, ui::cut_right(table.tools, exit_width, ui::space::tight).inset(0, ui::space::hair),
             {"exit", exit}, [&navigator] { navigator.back(); });
  ui::text(ui, {table.tools.x, table.tools.y, table.tools.w - two_tools, table.tools.h}, title,
           title_style);

  area = area.inset(ui::space::medium, 0);
  ui::cut_top(area, area.h > tall_window ? ui::space::medium : ui::space::small);
  table.seats.far = ui::cut_top(area, plate_height, ui::space::hair);
  table.banner = ui::cut_bottom(area, area.h > tall_board ? high_banner : low_banner);
  table.seats.near = ui::cut_bottom(area, plate_height, ui::space::hair);
  table.board = area;
  if (area.w >= widest_plate + 2 * (plate_height + ui::space::small)) {
    const Rect plate = ui::middle(table.seats.near, widest_plate, plate_height);
    table.typing = {plate.right() + ui::space::small, plate.y, plate_height, plate_height};
  }
  return table;
}

PanelButtons cut_panel_buttons(Rect& panel) {
  const Rect lower = ui::cut_bottom(panel, ui::control_height, ui::space::small);
  return {ui::cut_bottom(panel, ui::control_height, ui::space::gutter), lower};
}

ResultLook result_look(const ui::Colors& colors, profiles::Fortune fortune) {
  switch (fortune) {
    case profiles::Fortune::win:
      return {"trophy", colors.success, colors.success, colors.on_accent};
    case profiles::Fortune::tie:
      return {"equal", blend(colors.surface, colors.accent, 0.16F), colors.accent, colors.text};
    default: return {"flag", colors.well, colors.muted, colors.text};
  }
}

Banner minding_pace(Banner banner, const play::Desk& desk, const std::string& game) {
  const bool tells = desk.overdue() ? !banner.result : desk.draws_slowly() && banner.text.empty();
  if (!tells) return banner;
  return {Tone::plain, tr("{game} is slow, so the board may lag behind.", arg<"game">(game))};
}

void draw_banner(ui::Ui& ui, Rect area, const Banner& banner, float entrance) {
  constexpr float margins = 60;
  constexpr float text_left = 42;
  constexpr float loud_height = 38;
  constexpr float radius = loud_height / 2;
  constexpr float rise = 14;
  if (banner.text.empty()) return;
  const bool loud = banner.result.has_value();
  TextStyle style = loud ? ui::type::heading : ui::type::label;
  if (ui.typesetter().width(banner.text, style) + margins > area.w) {
    style.size = ui::type::small.size;
  }
  const float width = std::min(ui::text_width(ui, banner.text, style), area.w - margins);
  const float height = ui.typesetter().height(banner.text, style, width);
  const float box_height = std::max(height + ui::space::small, loud ? loud_height : ui::bar_height);
  Rect box = Rect::around(area.center(), (width + margins) / 2, box_height / 2);
  box.y =
      std::min(box.y, area.bottom() - box.h - ui::space::tiny) + rise * (1 - ease::back(entrance));

  const ui::Colors& colors = ui.colors();
  const Color color = tone_color(colors, banner.tone);
  const ResultLook look =
      loud ? result_look(colors, *banner.result)
           : ResultLook{tone_icon(banner.tone), blend(colors.surface, color, 0.1F),
                        color.faded(0.5F), colors.text};
  const Color ink = look.ink;
  ui.canvas().box(box, look.fill.faded(entrance), radius);
  ui::border(ui, box, look.edge.faded(entrance), radius);
  ui::icon(ui, {box.x + ui::space::gutter, box.y, ui::space::large, box.h}, look.icon,
           (loud ? ink : color).faded(entrance), ui::icon_size::normal);
  Rect words{box.x + text_left, box.center().y - height / 2, width, height};
  ui::paragraph(ui, words, banner.text, style, ink.faded(entrance));
  ui.announce(banner.tone == Tone::warning ? warning_topic : "banner",
              banner.spoken.empty() ? banner.text : banner.spoken);
}

void describe_match(Description& description, const Info& info, const match::Match& match) {
  description.game = info.id;
  description.moves = match.line().moves;
  description.result = match.verdict();
  description.position = match.status().position;
  description.shown_ply = match.played();
  if (const auto ending = match.ending()) description.reason = ending->reason;
}

}  // namespace parlor::screens
