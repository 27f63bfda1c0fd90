#include "screens/home/record_dialog.hpp"

#include "base/message.hpp"
#include "screens/shell/scores.hpp"
#include "screens/shell/solo_results.hpp"
#include "screens/shell/wording.hpp"
#include "ui/scroll.hpp"

namespace parlor::screens {
namespace {

std::string rating_line(const profiles::GameRecord& record) {
  if (record.rating_history.empty()) return tr("No rating yet");
  if (!record.rating_settled()) return tr("Your rating is still settling");
  return tr("Rating {rating}", arg<"rating">(whole_text(record.rating.value)));
}

}  // namespace

void RecordDialog::draw(ui::Ui& ui) {
  constexpr float row_height = 28;
  constexpr float narrowest_column = 56;
  const float column_width = score_columns(ui, narrowest_column, {}).width;
  const profiles::GameRecord& record = needs_.profile.record(info_.id);
  const auto close = [this] { needs_.navigator.back(); };
  const std::vector<Level> levels = levels_played(info_.levels, record);
  ui::Grid rows{{}, 1, row_height};
  const bool alone = info_.traits.one_player;
  const float height =
      rows.height(alone ? solo_record_rows(record.alone) : mode_score_rows(record) + levels.size());
  Rect area = ui::dialog(ui,
                         {"record", plugin::game_name(info_), ui::dialog_width,
                          height + ui::space::medium + ui::control_height},
                         close);
  Rect footer = ui::cut_bottom(area, ui::control_height, ui::space::medium);
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    rows.area = inside;
    if (alone) {
      draw_solo_record(ui, rows, info_, record.alone);
      return height;
    }
    draw_mode_scores(ui, rows, record, {column_width, ui::type::strong});
    for (std::size_t at = 0; at < levels.size(); ++at) {
      const Level& level = levels[at];
      Rect row = rows[mode_score_rows(record) + at];
      ui::rule(ui, row, ui.colors().border.faded(0.6F));
      ui::cut_left(row, ui::space::medium);
      draw_score(ui, row, level_name(info_, level.id), record.against(level.id),
                 {column_width, ui::type::label});
    }
    return height;
  });
  ui::button_right(ui, footer, {.id = "close", .label = tr("Close"), .preferred = true}, close);
  if (!alone) ui::text(ui, footer, rating_line(record), ui::type::label, ui.colors().muted);
}

void RecordDialog::describe(Description& description) const {
  description.screen = "record";
  description.game = info_.id;
}

}  // namespace parlor::screens
