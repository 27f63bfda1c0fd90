#include "screens/profile/rivals_card.hpp"

#include "base/message.hpp"
#include "screens/shell/scores.hpp"
#include "screens/shell/wording.hpp"
#include "ui/surfaces.hpp"

namespace parlor::screens {

void draw_rivals(ui::Ui& ui, Rect& area, const std::vector<profiles::Rival>& rivals,
                 const play::Games& games) {
  constexpr float narrowest_column = 56;
  const ScoreColumns columns = score_columns(ui, narrowest_column, ui::type::label);
  constexpr float row_height = ui::line::section;
  if (rivals.empty()) return;
  std::size_t rows = 1;
  for (const profiles::Rival& rival : rivals) rows += rival.games.size();
  const Rect box = ui::cut_top(area, row_height * static_cast<float>(rows) + 2 * ui::space::medium,
                               ui::space::medium);
  ui::card(ui, box);
  Rect inside = box.inset(ui::space::roomy, ui::space::medium);
  const Rect heading = ui::cut_top(inside, row_height);
  ui::text(ui, heading, tr("Against friends and family"), ui::type::heading);
  draw_score_heading(ui, heading, columns);
  for (const profiles::Rival& rival : rivals) {
    ui::rule(ui, inside, ui.colors().border.faded(0.6F));
    ui::text(ui, {inside.x, inside.y, inside.w / 3, row_height}, person_name(rival.name),
             ui::type::strong);
    for (const auto& [game, score] : rival.games) {
      Rect row = ui::cut_top(inside, row_height);
      ui::cut_left(row, row.w / 3, ui::space::small);
      draw_score(ui, row, games.name_of(game), score, columns);
    }
  }
}

}  // namespace parlor::screens
