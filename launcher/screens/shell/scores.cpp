#include "screens/shell/scores.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "screens/shell/wording.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {

ScoreColumns score_columns(ui::Ui& ui, float narrowest, TextStyle style) {
  using enum profiles::Fortune;
  ScoreColumns columns{narrowest, style};
  for (const profiles::Fortune fortune : {win, loss, tie}) {
    columns.width =
        std::max(columns.width,
                 ui::text_width(ui, fortunes_name(fortune), ui::type::fine) + ui::space::tiny);
  }
  return columns;
}

void draw_score(ui::Ui& ui, Rect row, const std::string& name, const profiles::Score& score,
                const ScoreColumns& columns) {
  const Color color = score.games() > 0 ? ui.colors().text : ui.colors().muted;
  for (const int count : {score.ties, score.losses, score.wins}) {
    ui::text(ui, ui::cut_right(row, columns.width), score.games() > 0 ? std::to_string(count) : "–",
             ui::flush_right(columns.style), color);
  }
  ui::text(ui, row, name, columns.style, color);
}

void draw_score_heading(ui::Ui& ui, Rect row, const ScoreColumns& columns) {
  using profiles::Fortune;
  for (const Fortune fortune : {Fortune::tie, Fortune::loss, Fortune::win}) {
    ui::text(ui, ui::cut_right(row, columns.width), fortunes_name(fortune),
             ui::flush_right(ui::type::fine), ui.colors().muted);
  }
}

std::vector<Level> levels_played(std::vector<Level> levels, const profiles::GameRecord& record) {
  std::erase_if(levels, [&](const Level& level) { return record.against(level.id).games() == 0; });
  return levels;
}

void draw_mode_scores(ui::Ui& ui, const ui::Grid& rows, const profiles::GameRecord& record,
                      const ScoreColumns& columns) {
  draw_score_heading(ui, rows[0], columns);
  draw_score(ui, rows[1], mode_name(Mode::two_players), record.two_players, columns);
  if (record.network.games() > 0) draw_score(ui, rows[2], tr("Network"), record.network, columns);
  draw_score(ui, rows[mode_score_rows(record) - 1], mode_name(Mode::computer), record.computer,
             columns);
}

}  // namespace parlor::screens
