#include "screens/table/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "screens/shell/wording.hpp"
#include "ui/widgets.hpp"

namespace parlor::screens {

namespace {

void draw_plate(ui::Ui& ui, Rect box, const Info& info, Seat seat, const std::string& score,
                const SeatPlate& plate) {
  const ui::Colors& colors = ui.colors();
  if (plate.active) {
    ui.canvas().box(box, colors.surface, 14);
    ui.canvas().box(box.inset(1), outline(colors.accent, 2), 13);
  } else {
    ui.canvas().box(box.inset(0.5F), outline(colors.border, 1), 14);
  }
  if (plate.progress)
    ui::progress_bar(ui, {box.x + 14, box.bottom() - 7, box.w - 28, 2}, *plate.progress);
  Rect inside = box.inset(12, 7);
  const Rect disc = ui::middle(ui::cut_left(inside, 26, 10), 26, 26);
  ui.canvas().piece(disc, info.seat_colors[index(seat)]);
  ui.canvas().ellipse(disc, outline(colors.muted.faded(0.5F), 1));
  Rect top = ui::cut_top(inside, inside.h / 2);
  const float score_width =
      std::min(ui.typesetter().width(score, ui::type::strong) + 2, top.w * 0.6F);
  ui::text(ui, ui::cut_right(top, score_width, ui::space::tiny), score,
           ui::flush_right(ui::type::strong));
  ui::text(ui, top, plate.player, ui::type::strong);
  const std::string& name = info.seat_names[index(seat)];
  const bool named = plate.player == name;
  const std::string detail =
      named || plate.detail.empty() ? (named ? plate.detail : name) : name + " · " + plate.detail;
  ui::text(ui, inside, detail, ui::type::caption, plate.active ? colors.accent : colors.muted);
}

bool starts_row(std::span<const match::Ply> plies, std::size_t at) {
  return at == 0 || plies[at].seat == Seat::first || plies[at - 1].seat == Seat::second;
}

void draw_ply(ui::Ui& ui, Rect cell, const MoveTable::Content& content, std::size_t at) {
  const ui::Colors& colors = ui.colors();
  if (at + 1 == content.played) ui.canvas().box(cell, colors.accent.faded(0.2F), 6);
  if (content.choose) {
    ui::highlight(ui, cell,
                  ui.add({.label = fmt::format("Ply {}", at + 1),
                          .box = cell,
                          .press = [choose = content.choose, at] { choose(at); },
                          .focusable = false}),
                  6);
  }
  cell = cell.inset(ui::space::small, 0);
  if (at < content.grades.size() && content.grades[at] != match::Grade::sound) {
    cell.w = std::min(cell.w, ui.typesetter().width(content.plies[at].move, ui::type::strong) + 31);
    const Rect badge = ui::middle(ui::cut_right(cell, 22, 2), 22, 17);
    ui.canvas().box(badge, grade_color(colors, content.grades[at]), 5);
    ui::text(ui, badge, grade_mark(content.grades[at]), {12, Weight::bold}, colors.on_accent);
  }
  ui::text(ui, cell, content.plies[at].move,
           at + 1 == content.played ? ui::type::strong : ui::type::label,
           at < content.played ? colors.text : colors.muted.faded(0.8F));
}

}  // namespace

Table lay_table(App& app, ui::Ui& ui, const std::string& title) {
  Rect area = ui.bounds();
  const Rect side = ui::cut_right(area, 312);
  ui.canvas().box(side, ui.colors().surface);
  ui.canvas().box({side.x, side.y, 1, side.h}, ui.colors().border);

  Table table{.panel = side.inset(ui::space::medium, 12)};
  table.tools = ui::cut_top(table.panel, ui::control_height, 10);
  ui::button(ui, ui::cut_right(table.tools, 56, 6).inset(0, 2), {"Exit"}, [&app] { app.back(); });
  ui::text(ui, {table.tools.x, table.tools.y, 142, table.tools.h}, title,
           {20, Weight::bold, Align::left});

  area = area.inset(ui::space::medium, 0);
  ui::cut_top(area, area.h > 640 ? ui::space::medium : 10);
  table.seats = ui::cut_top(area, 50, ui::space::tiny);
  table.notice = ui::cut_bottom(area, area.h > 580 ? 64 : 52);
  table.board = area;
  return table;
}

void draw_seats(ui::Ui& ui, Rect area, const Info& info, const plugin::Status& status,
                const std::array<SeatPlate, 2>& plates) {
  const ui::Grid grid = ui::columns(ui::middle(area, 540, area.h), 2, 12);
  for (const Seat seat : {Seat::first, Seat::second}) {
    draw_plate(ui, grid[index(seat)], info, seat, status.scores[index(seat)], plates[index(seat)]);
  }
}

void draw_notice(ui::Ui& ui, Rect area, const Notice& notice, float entrance) {
  if (notice.text.empty()) return;
  const bool loud = notice.tone == Tone::prize;
  TextStyle style = loud ? ui::type::heading : ui::type::label;
  constexpr float margins = 60;
  if (ui.typesetter().width(notice.text, style) + margins > area.w)
    style.size = ui::type::small.size;
  const float width = std::min(ui.typesetter().width(notice.text, style) + 2, area.w - margins);
  const float height = ui.typesetter().height(notice.text, style, width);
  Rect box = Rect::around(area.center(), (width + margins) / 2,
                          std::max(height + 8, loud ? 42.0F : 36.0F) / 2);
  box.y =
      std::min(box.y, area.bottom() - box.h - ui::space::tiny) + 14 * (1 - ease::back(entrance));

  const ui::Colors& colors = ui.colors();
  const Color color = loud ? colors.accent : tone_color(colors, notice.tone);
  const Color ink = loud ? colors.on_accent : colors.text;
  ui.canvas().box(box, (loud ? color : blend(colors.surface, color, 0.1F)).faded(entrance), 21);
  ui.canvas().box(box.inset(0.5F), outline(color.faded(0.5F * entrance), 1), 21);
  ui::icon(ui, {box.x + 12, box.y, 24, box.h}, tone_icon(notice.tone),
           (loud ? ink : color).faded(entrance), 18);
  Rect words{box.x + 42, box.center().y - height / 2, width, height};
  ui::paragraph(ui, words, notice.text, style, ink.faded(entrance));
}

int move_number(std::span<const match::Ply> plies, std::size_t ply) {
  int rows = 0;
  for (std::size_t at = 0; at <= ply; ++at) rows += starts_row(plies, at) ? 1 : 0;
  return rows;
}

void MoveTable::draw(ui::Ui& ui, Rect area, const Content& content) {
  constexpr float row_height = 26;
  const ui::Colors& colors = ui.colors();
  ui.canvas().box(area, colors.well, ui::control_radius);
  if (colors.theme == Theme::high_contrast)
    ui.canvas().box(area, outline(colors.border, 1), ui::control_radius);
  if (content.plies.empty())
    ui::text(ui, area, "No moves yet", ui::centered(ui::type::small), colors.muted);
  Rect window = area.inset(6, ui::space::small);
  window.w -= 10;
  std::optional<Rect> latest;
  ui.scroll(scroll_, window, [&](Rect inside) {
    int rows = 0;
    for (std::size_t at = 0; at < content.plies.size(); ++at) {
      const Seat seat = content.plies[at].seat;
      const bool new_row = starts_row(content.plies, at);
      rows += new_row ? 1 : 0;
      Rect row{inside.x, inside.y + static_cast<float>(rows - 1) * row_height, inside.w,
               row_height};
      if (at + 1 == std::max<std::size_t>(content.played, 1)) latest = row;
      if (!ui.visible(row)) continue;
      const Rect number = ui::cut_left(row, 28, ui::space::small);
      if (new_row)
        ui::text(ui, number, fmt::format("{}.", rows), ui::flush_right(ui::type::small),
                 colors.muted);
      draw_ply(ui, ui::columns(row, 2, 2)[index(seat)].inset(0, 1), content, at);
    }
    return static_cast<float>(rows) * row_height;
  });
  if (!latest || std::exchange(followed_, content.played) == content.played) return;
  scroll_.reveal(*latest);
  if (scroll_.goal != scroll_.offset) ui.keep_moving();
}

Color grade_color(const ui::Colors& colors, match::Grade grade) {
  return grade == match::Grade::blunder ? colors.warning : colors.gold;
}

const char* grade_mark(match::Grade grade) { return grade == match::Grade::blunder ? "??" : "?"; }

void describe_line(Description& description, const Info& info, const plugin::Line& line,
                   const plugin::Status& status) {
  description.game = info.id;
  description.moves = line.moves;
  description.result = verdict_word(status.verdict);
  description.position = status.position;
}

}  // namespace parlor::screens
