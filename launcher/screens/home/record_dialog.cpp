#include "screens/home/record_dialog.hpp"

#include <fmt/core.h>

#include "ui/widgets.hpp"

namespace parlor::screens {

void draw_score_heading(ui::Ui& ui, Rect row, const ScoreColumns& columns) {
  for (const char* word : {"Tied", "Lost", "Won"}) {
    ui::text(ui, ui::cut_right(row, columns.width), word, {11, Weight::medium, Align::right},
             ui.colors().muted);
  }
}

void draw_score(ui::Ui& ui, Rect row, const std::string& name, const profiles::Score& score,
                const ScoreColumns& columns) {
  const Color color = score.games() > 0 ? ui.colors().text : ui.colors().muted;
  for (const int count : {score.ties, score.losses, score.wins}) {
    ui::text(ui, ui::cut_right(row, columns.width), std::to_string(count),
             ui::flush_right(columns.style), color);
  }
  ui::text(ui, row, name, columns.style, color);
}

void RecordDialog::draw(ui::Ui& ui) {
  const profiles::GameRecord& record = app_.profile().record(info_.id);
  const auto close = [this] { app_.back(); };
  ui::Grid rows{{}, 1, 28, 0};
  const float height = rows.height(3 + info_.levels.size());
  Rect area =
      ui::dialog(ui, info_.name, 380, height + ui::space::medium + ui::control_height, close);
  Rect footer = ui::cut_bottom(area, ui::control_height, ui::space::medium);
  ui.scroll(scroll_, area, [&](Rect inside) {
    rows.area = inside;
    draw_score_heading(ui, rows[0], {56});
    draw_score(ui, rows[1], "Two players", record.two_players, {56, ui::type::strong});
    draw_score(ui, rows[2], "Computer", record.computer, {56, ui::type::strong});
    for (std::size_t at = 0; at < info_.levels.size(); ++at) {
      Rect row = rows[3 + at];
      ui.canvas().box({row.x, row.y, row.w, 1}, ui.colors().border.faded(0.6F));
      ui::cut_left(row, ui::space::medium);
      draw_score(ui, row, info_.levels[at].name, record.against(info_.levels[at].id),
                 {56, ui::type::label});
    }
    return height;
  });
  ui::button_right(ui, footer, {.label = "Close", .preferred = true}, close);
  ui::text(
      ui, footer,
      record.rating_history.empty()
          ? "No rating yet"
          : fmt::format("Rating {:.0f} ± {:.0f}", record.rating.value, record.rating.deviation),
      ui::type::label, ui.colors().muted);
}

void RecordDialog::describe(Description& description) const {
  description.screen = "record";
  description.game = info_.id;
}

}  // namespace parlor::screens
