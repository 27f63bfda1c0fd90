#include "screens/table/table.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace parlor::screens {
namespace {

void draw_plate_ground(ui::Ui& ui, Rect box, const SeatPlate& plate) {
  constexpr float radius = 14;
  constexpr float bar_rise = 7;
  const ui::Colors& colors = ui.colors();
  if (plate.active) {
    constexpr float inset = ui::stroke::bold / 2;
    ui.canvas().box(box, colors.surface, radius);
    ui.canvas().box(box.inset(inset), outline(colors.accent, ui::stroke::bold), radius - inset);
  } else {
    ui::border(ui, box, colors.border, radius);
  }
  if (!plate.progress) return;
  ui::progress_bar(ui,
                   {box.x + radius, box.bottom() - bar_rise, box.w - 2 * radius, ui::stroke::bold},
                   *plate.progress);
}

/// The side's name, unless it stands above already, and the plate's detail.
std::string plate_line(const SeatPlate& plate, const std::string& side) {
  if (plate.player.empty() || plate.player == side) return plate.detail;
  if (plate.detail.empty()) return side;
  return tr("{side} · {detail}", arg<"side">(side), arg<"detail">(plate.detail));
}

void draw_plate(ui::Ui& ui, Rect box, const Info& info, Seat seat, const std::string& score,
                const SeatPlate& plate) {
  constexpr float padding = 7;
  constexpr float disc_size = 26;
  constexpr float score_share = 0.6F;
  const ui::Colors& colors = ui.colors();
  const std::string& side = info.seat_names[index(seat)];
  draw_plate_ground(ui, box, plate);
  Rect inside = box.inset(ui::space::gutter, padding);
  const Rect disc =
      ui::middle(ui::cut_left(inside, disc_size, ui::space::snug), disc_size, disc_size);
  ui.canvas().piece(disc, info.seat_colors[index(seat)]);
  ui.canvas().ellipse(disc, outline(colors.muted.faded(0.5F), ui::stroke::thin));
  Rect top = ui::cut_top(inside, inside.h / 2);
  const float score_width =
      std::min(ui::text_width(ui, score, ui::type::strong), top.w * score_share);
  ui::text(ui, ui::cut_right(top, score_width, ui::space::tiny), score,
           ui::flush_right(ui::type::strong));
  ui::text(ui, top, plate.player.empty() ? side : plate.player, ui::type::strong);
  ui::text(ui, inside, plate_line(plate, side), ui::type::caption,
           plate.active ? colors.accent : colors.muted);
}

}  // namespace

Table lay_table(Navigator& navigator, ui::Ui& ui, const std::string& title) {
  constexpr float panel_width = 312;
  constexpr float exit_width = 56;
  constexpr float title_width = 142;
  constexpr TextStyle title_style{20, Weight::bold, Align::left};
  constexpr float seats_height = 50;
  constexpr float tall_window = 640;
  constexpr float tall_board = 580;
  constexpr float high_banner = 64;
  constexpr float low_banner = 52;

  Rect area = ui.bounds();
  const Rect side = ui::cut_right(area, panel_width);
  ui.canvas().box(side, ui.colors().surface);
  ui.canvas().box({side.x, side.y, ui::stroke::thin, side.h}, ui.colors().border);

  Table table{.panel = side.inset(ui::space::medium, ui::space::gutter)};
  table.tools = ui::cut_top(table.panel, ui::control_height, ui::space::snug);
  ui::button(ui, ui::cut_right(table.tools, exit_width, ui::space::tight).inset(0, ui::space::hair),
             {"exit", tr("Exit")}, [&navigator] { navigator.back(); });
  ui::text(ui, {table.tools.x, table.tools.y, title_width, table.tools.h}, title, title_style);

  area = area.inset(ui::space::medium, 0);
  ui::cut_top(area, area.h > tall_window ? ui::space::medium : ui::space::snug);
  table.seats = ui::cut_top(area, seats_height, ui::space::tiny);
  table.banner = ui::cut_bottom(area, area.h > tall_board ? high_banner : low_banner);
  table.board = area;
  return table;
}

PanelButtons cut_panel_buttons(Rect& panel) {
  const Rect lower = ui::cut_bottom(panel, ui::control_height, ui::space::small);
  return {ui::cut_bottom(panel, ui::control_height, ui::space::gutter), lower};
}

void draw_seats(ui::Ui& ui, Rect area, const Info& info, const plugin::Status& status,
                const std::array<SeatPlate, 2>& plates) {
  constexpr float widest = 540;
  const ui::Grid grid = ui::columns(ui::middle(area, widest, area.h), 2, ui::space::gutter);
  for (const Seat seat : {Seat::first, Seat::second}) {
    draw_plate(ui, grid[index(seat)], info, seat, status.scores[index(seat)], plates[index(seat)]);
  }
}

Banner minding_pace(Banner banner, const play::Desk& desk, const std::string& game) {
  const bool tells =
      desk.overdue() ? banner.tone != Tone::prize : desk.draws_slowly() && banner.text.empty();
  if (!tells) return banner;
  return {Tone::plain, tr("{game} is slow, so the board may lag behind.", arg<"game">(game))};
}

void draw_banner(ui::Ui& ui, Rect area, const Banner& banner, float entrance) {
  constexpr float margins = 60;
  constexpr float text_left = 42;
  constexpr float loud_height = 42;
  constexpr float radius = loud_height / 2;
  constexpr float rise = 14;
  if (banner.text.empty()) return;
  const bool loud = banner.tone == Tone::prize;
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
  const Color color = loud ? colors.accent : tone_color(colors, banner.tone);
  const Color ink = loud ? colors.on_accent : colors.text;
  ui.canvas().box(box, (loud ? color : blend(colors.surface, color, 0.1F)).faded(entrance), radius);
  ui::border(ui, box, color.faded(0.5F * entrance), radius);
  ui::icon(ui, {box.x + ui::space::gutter, box.y, ui::space::large, box.h}, tone_icon(banner.tone),
           (loud ? ink : color).faded(entrance), ui::icon_size::normal);
  Rect words{box.x + text_left, box.center().y - height / 2, width, height};
  ui::paragraph(ui, words, banner.text, style, ink.faded(entrance));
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
