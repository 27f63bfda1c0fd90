#include "screens/shell/choice_dialog.hpp"

#include "ui/scroll.hpp"

namespace parlor::screens {

void ChoiceDialog::draw(ui::Ui& ui) {
  constexpr float width = 280;
  const std::vector<Choice>& choices = pick_.choices;
  ui::Grid rows{{}, 1, ui::control_height, ui::space::hair};
  const float height = rows.height(choices.size());
  const Rect area =
      ui::dialog(ui, {"pick", pick_.title, width, height}, [this] { navigator_.back(); });
  ui::scroll(ui, scroll_, area, [&](Rect inside) {
    rows.area = inside;
    for (std::size_t at = 0; at < choices.size(); ++at) draw_choice(ui, rows[at], choices[at]);
    return height;
  });
}

void ChoiceDialog::draw_choice(ui::Ui& ui, Rect row, const Choice& choice) {
  constexpr float tick = ui::icon_size::normal;
  const bool marked = choice.id == pick_.present;
  const auto press = [this, &choice] {
    navigator_.back();
    pick_.choose(choice.id);
  };
  const ui::Touch touch = ui.add({.element = {.id = "pick/" + choice.id,
                                              .role = ui::Role::option,
                                              .label = choice.name,
                                              .state = {.chosen = marked}},
                                  .box = row,
                                  .press = press,
                                  .preferred = marked});
  if (marked) ui.canvas().box(row, ui.colors().accent.faded(0.14F), ui::control_radius);
  ui::highlight(ui, row, touch);
  row = row.inset(ui::space::gutter, 0);
  if (marked) ui::icon(ui, ui::cut_right(row, tick), "check", ui.colors().accent, tick);
  ui::text(ui, row, choice.name, marked ? ui::type::strong : ui::type::label);
}

}  // namespace parlor::screens
