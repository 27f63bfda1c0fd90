// A dialog for picking one of any number of things.
#include "screens/shell/choice_dialog.hpp"

#include <utility>

#include "ui/widgets.hpp"

namespace parlor::screens {

ChoiceDialog::ChoiceDialog(App& app, std::string title, std::vector<Choice> choices,
                           std::string present, Choose choose)
    : app_(app),
      title_(std::move(title)),
      choices_(std::move(choices)),
      present_(std::move(present)),
      choose_(std::move(choose)) {}

void ChoiceDialog::draw(ui::Ui& ui) {
  ui::Grid rows{{}, 1, ui::control_height, 2};
  const float height = rows.height(choices_.size());
  const Rect area = ui::dialog(ui, title_, 280, height, [this] { app_.back(); });
  ui.scroll(scroll_, area, [&](Rect inside) {
    rows.area = inside;
    for (std::size_t at = 0; at < choices_.size(); ++at) draw_choice(ui, rows[at], choices_[at]);
    return height;
  });
}

void ChoiceDialog::draw_choice(ui::Ui& ui, Rect row, const Choice& choice) {
  const bool marked = choice.id == present_;
  const auto press = [this, &choice] {
    app_.back();
    choose_(choice.id);
  };
  const ui::ControlState state =
      ui.add({.label = choice.name, .box = row, .press = press, .preferred = marked});
  if (marked) ui.canvas().box(row, ui.colors().accent.faded(0.14F), ui::control_radius);
  ui::highlight(ui, row, state);
  row = row.inset(12, 0);
  if (marked) ui::icon(ui, ui::cut_right(row, 18), "check", ui.colors().accent, 18);
  ui::text(ui, row, choice.name, marked ? ui::type::strong : ui::type::label);
}

}  // namespace parlor::screens
