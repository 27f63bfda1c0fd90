#include "screens/table/move_table.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "play/narration.hpp"
#include "plugin/words.hpp"
#include "ui/scroll.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {
namespace {

/// Cuts "?" or "??" from the cell, just after the move.
void draw_grade(ui::Ui& ui, Rect& cell, const std::string& move, match::Grade grade) {
  constexpr float width = 22;
  constexpr float height = 17;
  constexpr float radius = 5;
  constexpr float room = 31;
  constexpr TextStyle style{12, Weight::bold};
  cell.w = std::min(cell.w, ui.typesetter().width(move, ui::type::strong) + room);
  const Rect badge = ui::middle(ui::cut_right(cell, width, ui::space::hair), width, height);
  ui.canvas().box(badge, grade_color(ui.colors(), grade), radius);
  ui::text(ui, badge, grade == match::Grade::blunder ? "??" : "?", style, ui.colors().on_accent);
}

/// A roll shares a cell with its move.
Rect cell_in(Rect row, const MoveTable::Content& content, std::size_t at) {
  const std::vector<match::Ply>& plies = content.match.plies();
  Rect cell = content.alone ? row : ui::columns(row, 2, ui::space::hair)[index(plies[at].seat)];
  const bool later = match::joins_previous(plies, at);
  const bool earlier = at + 1 < plies.size() && match::joins_previous(plies, at + 1);
  if (!later && !earlier) return cell;
  const Rect left = ui::cut_left(cell, cell.w / 2);
  return later ? cell : left;
}

std::string ply_words(const MoveTable::Content& content, std::size_t at) {
  const auto move = arg<"move">(play::ply_in_words(content.game, content.match.plies()[at], {}));
  const match::Grade grade = at < content.grades.size() ? content.grades[at] : match::Grade::sound;
  if (grade == match::Grade::sound) return move.text;
  return grade == match::Grade::blunder ? tr("{move}, a blunder", move)
                                        : tr("{move}, a mistake", move);
}

void draw_ply(ui::Ui& ui, Rect cell, const MoveTable::Content& content, std::size_t at) {
  const ui::Colors& colors = ui.colors();
  const match::Ply& ply = content.match.plies()[at];
  const std::string move = plugin::move_name(content.game, ply);
  const bool latest = at + 1 == content.shown.value_or(content.match.played());
  if (latest) ui.canvas().box(cell, colors.accent.faded(0.2F), ui::chip_radius);
  if (content.choose) {
    const ui::Touch touch =
        ui.add({.element = {.id = "ply/" + std::to_string(at + 1),
                            .role = ui::Role::row,
                            .label = tr("Ply {number}", arg<"number">(at + 1)),
                            .value = move,
                            .state = {.chosen = latest}},
                .box = cell,
                .press = [choose = content.choose, at] { choose(at); },
                .focusable = false,
                .telling = {.name = ui.voice().listening() ? ply_words(content, at) : ""}});
    ui::highlight(ui, cell, touch, ui::chip_radius);
  }
  cell = cell.inset(ui::space::small, 0);
  if (ply.rolled) {
    cell.w += ui::space::tight;
    ui::icon(ui, ui::cut_left(cell, ui::icon_size::tiny, ui::space::tiny), "die", colors.muted,
             ui::icon_size::tiny);
  }
  if (at < content.grades.size() && content.grades[at] != match::Grade::sound) {
    cell.w += ui::space::small;
    draw_grade(ui, cell, move, content.grades[at]);
  }
  ui::text(ui, cell, move, latest ? ui::type::strong : ui::type::label,
           at < content.match.played() ? colors.text : colors.muted.faded(0.8F));
}

}  // namespace

void MoveTable::draw(ui::Ui& ui, Rect area, const Content& content) {
  constexpr float row_height = ui::line::section;
  constexpr float number_width = 28;
  const ui::Colors& colors = ui.colors();
  const std::vector<match::Ply>& plies = content.match.plies();
  const std::size_t played = content.shown.value_or(content.match.played());
  ui::well(ui, area);
  if (plies.empty()) {
    ui::text(ui, area, tr("No moves yet"), ui::centered(ui::type::small), colors.muted);
  }
  Rect window = area.inset(ui::space::tight, ui::space::small);
  ui::cut_right(window, ui::space::snug);
  std::optional<Rect> latest;
  ui::scroll(ui, scroll_, window, [&](Rect inside) {
    int rows = 0;
    for (std::size_t at = 0; at < plies.size(); ++at) {
      const bool new_row = match::begins_move(plies, at);
      rows += new_row ? 1 : 0;
      Rect row{inside.x, inside.y + static_cast<float>(rows - 1) * row_height, inside.w,
               row_height};
      if (at + 1 == std::max<std::size_t>(played, 1)) latest = row;
      if (!ui.visible(row)) continue;
      const Rect number = ui::cut_left(row, number_width, ui::space::small);
      if (new_row) {
        ui::text(ui, number, tr("{number}.", arg<"number">(rows)), ui::flush_right(ui::type::small),
                 colors.muted);
      }
      const Rect cell = cell_in(row, content, at);
      draw_ply(ui, cell.inset(0, ui::space::hair / 2), content, at);
    }
    return static_cast<float>(rows) * row_height;
  });
  const std::pair to_follow(played, area.h);
  if (!latest || std::exchange(followed_, to_follow) == to_follow) return;
  scroll_.reveal(*latest);
  if (scroll_.goal != scroll_.offset) ui.keep_moving();
}

Color grade_color(const ui::Colors& colors, match::Grade grade) {
  return grade == match::Grade::blunder ? colors.warning : colors.gold;
}

}  // namespace parlor::screens
